import { useReply } from "../gateway/context";
import type { Passport } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";

/** A player's portrait and signature, fetched anew when they are redrawn or approved. */
export function useDrawings(player: string): Passport | undefined {
  const { passportRevision = 0n, passportWithheld = false } = useRoom().player(player) ?? {};
  return useReply("showPassport", { player }, `${passportRevision} ${String(passportWithheld)}`)?.passport;
}
