import type { Translator } from "../i18n/translator";
import type { Room } from "../room/room";
import { currencyOf } from "./currencies";

export const POLICIES = ["defend", "controls", "let_go", "none"] as const;

/** What a policy does in this game, in the money of the country that would adopt it. */
export function describePolicy(policy: string, country: string, room: Room, { say }: Translator): string {
  const { defendInterestPercent, defendSalaryPercent, letGoPercent, breakPercent, controlsLimit } =
    room.settings;
  const { value = 1 } = currencyOf(room, country) ?? {};
  const facts = {
    country,
    interest: defendInterestPercent,
    salary: defendSalaryPercent,
    fall: letGoPercent,
    crash: breakPercent,
    amount: Math.round((controlsLimit * Number(room.edition(room.firstCountry).scale)) / value),
  };
  return say({ key: `market.policy.${policy}.does`, facts });
}
