import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Sentence } from "../gen/protos/game_pb";
import type { Asking, Call, Reply } from "./connection";
import type { Connection } from "./connection";

/**
 * Asks the gateway. A refusal is shown to the user, and the caller gets `undefined`. What is asked `unbidden` keeps
 * quiet about a ledger that is down: nobody has tapped anything, and one screen may ask for dozens of drawings.
 */
export type Ask = <C extends Call>(
  name: C,
  asking: Asking<C>,
  how?: { unbidden?: boolean; onRefusal?: (refusal: Sentence) => void },
) => Promise<Reply<C> | undefined>;

export const AskContext = createContext<Ask>(() => Promise.resolve(undefined));

export function useAsk(): Ask {
  return useContext(AskContext);
}

/** The replay has none. */
export const ConnectionContext = createContext<Connection | undefined>(undefined);

/** While the component is shown, the facilitator is offered all that this player may do. */
export function useActingFor(player: string): void {
  const connection = useContext(ConnectionContext);
  useEffect(() => {
    connection?.actFor(player);
    return () => connection?.actFor("");
  }, [connection, player]);
}

/**
 * A phone keeps up only with its own table and with what its player holds elsewhere. A component that shows
 * more than that says so here.
 */
export function useWholeRoom(wanted = true): void {
  const connection = useContext(ConnectionContext);
  useEffect(() => (wanted ? connection?.widen() : undefined), [connection, wanted]);
}

/** As `useWholeRoom`, for a component that shows one other table. */
export function useBoard(country: string, wanted = true): void {
  const connection = useContext(ConnectionContext);
  useEffect(() => (wanted ? connection?.lookAt(country) : undefined), [connection, country, wanted]);
}

/** Asks when the component appears, and again whenever `version` changes. */
export function useReply<C extends Call>(
  name: C,
  asking: Asking<C>,
  version?: bigint | string,
): Reply<C> | undefined {
  const ask = useAsk();
  const [question] = useState({ name, asking });
  const [reply, setReply] = useState<Reply<C>>();
  useEffect(() => {
    void ask(question.name, question.asking, { unbidden: true }).then(setReply);
  }, [ask, question, version]);
  return reply;
}
