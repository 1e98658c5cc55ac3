import type { MessageInitShape } from "@bufbuild/protobuf";
import { useContext } from "preact/hooks";
import { useAsk, type Ask } from "../gateway/context";
import type { CommandSchema } from "../gen/protos/commands_pb";
import { LatestRoomContext, useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import { planTopUp, type Price } from "../wallet/topUp";
import { useBusy } from "../widgets/useBusy";
import type { Offered } from "./offered";
import { TIMED_BY_BOARD } from "./places";

type CommandFields = Extract<MessageInitShape<typeof CommandSchema>, { $typeName?: undefined }>;

/** What the person adds to the action's ready command. */
export type Filling = Pick<CommandFields, "player" | "country" | "question" | "reason" | "kind">;

export function ledgerOf(action: Offered): string {
  return TIMED_BY_BOARD.includes(action.place) ? action.country : WORLD;
}

/** What a command takes of somebody's cash: an amount in its country's currency, or a trade's several. */
export type Cost = { player: string; amount: bigint } | { player: string; prices: Price[] };

const MONEY_ARRIVES_WITHIN_MS = 15_000;
const LOOK_MS = 50;

/**
 * Sends an action's command, one at a time. `send` resolves to whether it was accepted. What is missing of the
 * `cost` is first exchanged, as `topUp` says.
 */
export function useCommand(action: Offered, cost: Cost | undefined = action.whyNot && action) {
  const ask = useAsk();
  const room = useRoom();
  const latest = useContext(LatestRoomContext);
  const { busy, unlessBusy } = useBusy();
  const opensIn = useSecondsUntil(ledgerOf(action), action.opensMs);
  const { country } = action;
  const prices = cost && "prices" in cost ? cost.prices : [{ country, amount: cost?.amount ?? 0n }];
  const topUp = cost ? planTopUp(cost.player, prices, room) : [];

  async function exchangeFirst({ player }: Cost): Promise<boolean> {
    const awaited = prices.filter((price) => topUp.some(({ toCountry }) => toCountry === price.country));
    const hasCome = ({ country, amount }: Price) => {
      const cash = latest.current.cash(player, country);
      return cash > room.cash(player, country) && cash >= amount;
    };
    const exchanging = topUp.map(({ exchange, ...value }) =>
      submit(ask, exchange, { kind: { case: "exchange", value } }),
    );
    if (!(await Promise.all(exchanging)).every(Boolean)) return false;
    // If it does not come, the command's own refusal says so.
    const giveUpAt = Date.now() + MONEY_ARRIVES_WITHIN_MS;
    while (!awaited.every(hasCome) && Date.now() < giveUpAt)
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    return true;
  }

  async function send(filling?: Filling): Promise<boolean> {
    if (opensIn > 0) return false;
    const accepted = await unlessBusy(async () => {
      const isCovered = !cost || topUp.length === 0 || (await exchangeFirst(cost));
      return isCovered && submit(ask, action, filling);
    });
    return accepted ?? false;
  }

  return { send, busy, opensIn, topUp };
}

/** Resolves to whether the command was accepted, or refused as `doneAlready`. */
export async function submit(
  ask: Ask,
  action: Offered,
  filling: Filling = {},
  doneAlready?: string,
): Promise<boolean> {
  const { player, country, question, corrects, kind } = action.command;
  const command = { id: newId(), player, country, question, corrects, kind, ...filling };
  let refused = "";
  const reply = await ask("submit", { command }, { onRefusal: ({ key }) => (refused = key) });
  return reply !== undefined || refused === doneAlready;
}

/** Phones reach the host over plain HTTP, where there is no `crypto.randomUUID`. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
