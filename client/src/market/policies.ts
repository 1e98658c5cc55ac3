import type { Translator } from "../i18n/translator";
import type { Room } from "../room/room";
import { currencyOf } from "./currencies";

export const POLICIES = ["defend", "controls", "let_go", "none"] as const;

/** What a policy does in this game, in the money of the country that would adopt it. */
export function describePolicy(policy: string, country: string, room: Room, { say }: Translator): string {
  const { defendInterestPercent, defendSalaryPercent, letGoPercent, breakPercent } = room.settings;
  const facts = {
    country,
    interest: defendInterestPercent,
    salary: defendSalaryPercent,
    fall: letGoPercent,
    crash: breakPercent,
    amount: controlsLimit(room, country),
  };
  return say({ key: `market.policy.${policy}.does`, facts });
}

function controlsLimit(room: Room, country: string): bigint {
  const { value = 1 } = currencyOf(room, country) ?? {};
  return BigInt(
    Math.round((room.settings.controlsLimit * Number(room.edition(room.firstCountry).scale)) / value),
  );
}

/** How much of an order the next fixing can sell. */
export function withinControls(room: Room, country: string, amount: bigint): bigint {
  const most = currencyOf(room, country)?.policy === "controls" ? controlsLimit(room, country) : amount;
  return amount < most ? amount : most;
}
