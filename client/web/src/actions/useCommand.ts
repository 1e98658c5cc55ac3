import type { MessageInitShape } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { useAsk } from "../gateway/context";
import type { CommandSchema } from "../gen/protos/commands_pb";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import type { Offered } from "./offered";
import { TIMED_BY_BOARD } from "./places";

type CommandFields = Extract<MessageInitShape<typeof CommandSchema>, { $typeName?: undefined }>;

/** What the person adds to the action's ready command. */
export type Filling = Pick<CommandFields, "player" | "country" | "kind">;

export function ledgerOf(action: Offered): string {
  return TIMED_BY_BOARD.includes(action.place) ? action.country : WORLD;
}

/** Sends an action's command, one at a time. `send` resolves to whether it was accepted. */
export function useCommand(action: Offered) {
  const ask = useAsk();
  const [busy, setBusy] = useState(false);
  const opensIn = useSecondsUntil(ledgerOf(action), action.opensMs);

  async function send(filling: Filling = {}): Promise<boolean> {
    if (busy || opensIn > 0) return false;
    const { player, country, question, kind } = action.command;
    setBusy(true);
    const reply = await ask("submit", {
      command: { id: newId(), player, country, question, kind, ...filling },
    });
    setBusy(false);
    return reply !== undefined;
  }

  return { send, busy, opensIn };
}

/** Phones reach the host over plain HTTP, where there is no `crypto.randomUUID`. */
function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
