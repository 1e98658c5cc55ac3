import { create } from "@bufbuild/protobuf";
import { useEffect, useState } from "preact/hooks";
import { useHttpApi } from "../gateway/httpApi";
import { ReadRosterResponseSchema, RosterService, type ReadRosterResponse } from "../gen/protos/roster_pb";
import { useRoom } from "../room/context";
import { asFlags, type Choices } from "./choices";

/** As the host's limit. It is checked here too, so that a video dropped by mistake is not sent first. */
const MOST_MEGABYTES = 8;

/** What the host reads in a list. It is stale from a choice, or a change of countries, until it is read again. */
export function useReading(list: Blob, choices: Choices) {
  const call = useHttpApi();
  const countries = useRoom().countryIds.join();
  const [last, setLast] = useState<{ reading: ReadRosterResponse; choices: Choices; countries: string }>();

  useEffect(() => {
    let isWanted = true;
    const failed = (key: string, facts = {}) =>
      create(ReadRosterResponseSchema, { problem: { sentence: { key, facts } } });

    async function read() {
      if (list.size > MOST_MEGABYTES << 20) return failed("refusal.too_large", { megabytes: MOST_MEGABYTES });
      const content = new Uint8Array(await list.arrayBuffer());
      const { reply, refusal } = await call(RosterService.method.readRoster, {
        content,
        choices: asFlags(choices),
      });
      return reply ?? failed(refusal.key, refusal.facts);
    }

    void read()
      .catch(() => failed("roster.problem.unopened"))
      .then((reading) => isWanted && setLast({ reading, choices, countries }));
    return () => void (isWanted = false);
  }, [call, list, choices, countries]);

  return { reading: last?.reading, isStale: last?.choices !== choices || last.countries !== countries };
}
