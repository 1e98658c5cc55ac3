import type { MessageInitShape } from "@bufbuild/protobuf";
import { useRef, useState } from "preact/hooks";
import { useAsk, type Ask } from "../gateway/context";
import type { CommandSchema } from "../gen/protos/commands_pb";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import type { Offered } from "./offered";
import { TIMED_BY_BOARD } from "./places";

type CommandFields = Extract<MessageInitShape<typeof CommandSchema>, { $typeName?: undefined }>;

/** What the person adds to the action's ready command. */
export type Filling = Pick<CommandFields, "player" | "country" | "question" | "reason" | "kind">;

export function ledgerOf(action: Offered): string {
  return TIMED_BY_BOARD.includes(action.place) ? action.country : WORLD;
}

/** Sends an action's command, one at a time. `send` resolves to whether it was accepted. */
export function useCommand(action: Offered) {
  const ask = useAsk();
  const [busy, setBusy] = useState(false);
  // A second tap can come before the first has been drawn.
  const sending = useRef(false);
  const opensIn = useSecondsUntil(ledgerOf(action), action.opensMs);

  async function send(filling?: Filling): Promise<boolean> {
    if (sending.current || opensIn > 0) return false;
    sending.current = true;
    setBusy(true);
    const accepted = await submit(ask, action, filling);
    sending.current = false;
    setBusy(false);
    return accepted;
  }

  return { send, busy, opensIn };
}

/** Resolves to whether the command was accepted. */
export async function submit(ask: Ask, action: Offered, filling: Filling = {}): Promise<boolean> {
  const { player, country, question, kind } = action.command;
  const command = { id: newId(), player, country, question, kind, ...filling };
  return (await ask("submit", { command })) !== undefined;
}

/** Phones reach the host over plain HTTP, where there is no `crypto.randomUUID`. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
