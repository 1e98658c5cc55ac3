import type { Command } from "../gen/protos/commands_pb";
import type { Action } from "../gen/protos/views_pb";
import { placeOf, type Kind, type Place } from "./places";

/** An action that the gateway offers, with the fields that screens sort it by. */
export interface Offered extends Action {
  command: Command;
  kind: Kind;
  place: Place;
  player: string;
  country: string;
}

export interface Wanted {
  kind?: Kind;
  place?: Place;
  player?: string;
  country?: string;
}

/** Nothing, for a kind of command that is newer than this bundle. */
export function offered(action: Action): Offered[] {
  const { command } = action;
  const kind = command?.kind.case;
  if (!command || !kind) return [];
  const place = placeOf(kind, command);
  return [{ ...action, command, kind, place, player: command.player, country: command.country }];
}

export function matches(action: Offered, wanted: Wanted): boolean {
  return (["kind", "place", "player", "country"] as const).every(
    (field) => wanted[field] === undefined || wanted[field] === action[field],
  );
}

/** The same from one update to the next, so that a form keeps what was typed while amounts change. */
export function identity({ command }: Offered): string {
  return JSON.stringify(command, (field, value: unknown) => {
    if (field === "amount") return undefined;
    return typeof value === "bigint" ? String(value) : value;
  });
}

/** Unlike its identity, this changes with every sum. */
export function meaningOf({ command, amount }: Offered, filling?: object): string {
  return JSON.stringify([command, amount, filling], (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}

/** The fields that the gateway filled in for this kind of command. */
export function detailsOf({ command }: Offered): Record<string, string> {
  return Object.fromEntries(
    Object.entries(command.kind.value ?? {}).map(([name, value]) => [name, String(value)]),
  );
}

/** For a sentence about the action. */
export function factsOf(action: Offered) {
  const { player, country, amount } = action;
  return { ...detailsOf(action), player, country, amount };
}

export interface ControlProps {
  action: Offered;
}
