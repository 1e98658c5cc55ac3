import { HOTEL } from "../../board/deeds";
import type { Command } from "../../gen/protos/commands_pb";
import type { Facts, Translator } from "../../i18n/translator";

/** What a correction will do, in a line. */
export function describeCorrection({ player, country, kind }: Command, translator: Translator): string {
  const say = (key: string, facts?: Facts) => translator.say({ key, facts: { player, country, ...facts } });
  const tell: Translator["tell"] = say;
  switch (kind.case) {
    case "setCash": {
      const { amount, relative } = kind.value;
      if (!relative) return tell("ui.fix.cash", { amount });
      return tell(amount < 0n ? "ui.fix.take" : "ui.fix.give", { amount: amount < 0n ? -amount : amount });
    }
    case "placeToken":
      return tell(kind.value.inJail ? "ui.fix.jail" : "ui.fix.token", { square: kind.value.square });
    case "setDeed": {
      const { square, houses, mortgaged, takenFrom: owner } = kind.value;
      const state = mortgaged ? "mortgaged" : houses === HOTEL ? "hotel" : houses ? "houses" : "bare";
      const told = say(`ui.fix.deed.${state}`, { square, houses });
      return owner && owner !== player ? `${told} ${tell("ui.fix.takenFrom", { owner })}` : told;
    }
    case "setStamps":
      return tell("ui.fix.stamps", { stamps: kind.value.stamps });
    case "reseat":
      return tell("ui.fix.reseat");
    default:
      return say(`ui.do.${kind.case ?? ""}`);
  }
}
