import type { Facts } from "../i18n/catalogue";
import type { Room } from "../room/room";

/** A table's screen tells of a bankruptcy only as the notice to somebody who plays on it. */
const TOLD_ALL = ["facilitator", "assistant", "table"];

/** Whoever is bankrupt ranks last, so with private ranks other people's phones and the replay do not say who. */
export function discreetKey(key: string, facts: Facts, room: Room): string {
  if (key !== "event.PlayerLeft.bankrupt" || !room.settings.privateRanks) return key;
  const { role, player } = room.viewer;
  return TOLD_ALL.includes(role) || player === facts.player ? key : "ui.news.bankruptcy";
}
