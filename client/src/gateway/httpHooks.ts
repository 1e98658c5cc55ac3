import type { DescMessage, DescMethodUnary, MessageInitShape, MessageShape } from "@bufbuild/protobuf";
import { useEffect, useState } from "preact/hooks";
import type { Sentence } from "../gen/protos/game_pb";
import { useBusy } from "../widgets/useBusy";
import { useHttpApi } from "./httpApi";

/** Calls to the HTTP API that somebody waits for, one at a time. `run` resolves to nothing if it is refused. */
export function useHttpRequest() {
  const call = useHttpApi();
  const { busy, unlessBusy } = useBusy();
  const [refusal, setRefusal] = useState<Sentence>();

  function run<I extends DescMessage, O extends DescMessage>(
    method: DescMethodUnary<I, O>,
    request: MessageInitShape<I>,
  ): Promise<MessageShape<O> | undefined> {
    return unlessBusy(async () => {
      setRefusal(undefined);
      const outcome = await call(method, request);
      setRefusal(outcome.refusal);
      return outcome.reply;
    });
  }

  return { run, busy, refusal };
}

/** Asks now, whenever `version` changes, and on `refresh`. The last reply stands while the host is silent. */
export function useHttpQuery<I extends DescMessage, O extends DescMessage>(
  method: DescMethodUnary<I, O>,
  version: unknown,
): [reply: MessageShape<O> | undefined, refresh: () => void, isServed: boolean] {
  const call = useHttpApi();
  const [reply, setReply] = useState<MessageShape<O>>();
  // A gateway that runs by itself has no lobby.
  const [isServed, setServed] = useState(true);
  const [refreshes, setRefreshes] = useState(0);
  const [refresh] = useState(() => () => setRefreshes((count) => count + 1));

  useEffect(() => {
    let isWanted = true;
    void call(method, {} as MessageInitShape<I>).then(({ reply, refusal }) => {
      if (isWanted && reply) setReply(reply);
      if (refusal?.key === "refusal.not_served") setServed(false);
    });
    return () => void (isWanted = false);
  }, [call, method, version, refreshes]);

  return [reply, refresh, isServed];
}
