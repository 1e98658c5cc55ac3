import { create } from "@bufbuild/protobuf";
import { useEffect, useState } from "preact/hooks";
import { useDesk } from "../gateway/desk";
import { ReadRosterResponseSchema, RosterService, type ReadRosterResponse } from "../gen/protos/roster_pb";
import { useRoom } from "../room/context";

/** As the host's limit. It is checked here too, so that a film dropped by mistake is not sent first. */
const MOST_MEGABYTES = 8;

/** What the host reads in a list. It is read again when the game's countries change. */
export function useReading(list: Blob, sheet: string, turnNames: boolean): ReadRosterResponse | undefined {
  const desk = useDesk();
  const countries = useRoom().countryIds.join();
  const [reading, setReading] = useState<ReadRosterResponse>();

  useEffect(() => {
    let isWanted = true;
    const failed = (key: string, facts = {}) =>
      create(ReadRosterResponseSchema, { problem: { sentence: { key, facts } } });

    async function read() {
      if (list.size > MOST_MEGABYTES << 20) return failed("refusal.too_large", { megabytes: MOST_MEGABYTES });
      const content = new Uint8Array(await list.arrayBuffer());
      const { reply, refusal } = await desk(RosterService.method.readRoster, { content, sheet, turnNames });
      return reply ?? failed(refusal.key, refusal.facts);
    }

    void read()
      .catch(() => failed("roster.problem.unopened"))
      .then((read) => isWanted && setReading(read));
    return () => void (isWanted = false);
  }, [desk, list, sheet, turnNames, countries]);

  return reading;
}
