import type { News } from "../gen/protos/views_pb";
import { useSecondsUntil } from "../room/time";

/** By the game's clock, so that a pause holds the news on the screen and a reload does not repeat it. */
export function useIsRecent({ ledger, gameMs }: News, seconds: number): boolean {
  return useSecondsUntil(ledger, gameMs + BigInt(seconds * 1000)) > 0;
}
