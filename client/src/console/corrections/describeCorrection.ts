import { HOTEL } from "../../board/deeds";
import type { Command } from "../../gen/protos/commands_pb";
import type { Translator } from "../../i18n/translator";

/** What a correction will do, in a line. */
export function describeCorrection({ player, country, kind }: Command, { tell, say }: Translator): string {
  switch (kind.case) {
    case "setCash": {
      const { amount, relative } = kind.value;
      if (!relative) return tell("ui.fix.cash", { player, country, amount });
      return tell(amount < 0n ? "ui.fix.take" : "ui.fix.give", {
        player,
        country,
        amount: amount < 0n ? -amount : amount,
      });
    }
    case "placeToken":
      return tell(kind.value.inJail ? "ui.fix.jail" : "ui.fix.token", {
        player,
        country,
        square: kind.value.square,
      });
    case "setDeed": {
      const { square, houses, mortgaged, takenFrom: owner } = kind.value;
      const state = mortgaged ? "mortgaged" : houses === HOTEL ? "hotel" : houses ? "houses" : "bare";
      const told = say({ key: `ui.fix.deed.${state}`, facts: { player, country, square, houses } });
      return owner && owner !== player ? `${told} ${tell("ui.fix.takenFrom", { owner })}` : told;
    }
    case "setStamps":
      return tell("ui.fix.stamps", { player, country, stamps: kind.value.stamps });
    case "reseat":
      return tell("ui.fix.reseat", { player, country });
    default:
      return say({ key: `ui.do.${kind.case ?? ""}`, facts: { player, country } });
  }
}
