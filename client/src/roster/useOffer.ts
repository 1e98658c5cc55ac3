import type { Kind } from "../actions/places";
import { submit, type Filling } from "../actions/useCommand";
import { useAsk } from "../gateway/context";
import { useRoom } from "../room/context";

/** Sends a kind of command, and resolves to whether it was accepted. Undefined while none is offered. */
export function useOffer(kind: Kind): ((filling: Filling) => Promise<boolean>) | undefined {
  const ask = useAsk();
  const [action] = useRoom().offered({ kind });
  return action && ((filling) => submit(ask, action, filling));
}
