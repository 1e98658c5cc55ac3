import type { Fill } from "../gen/protos/market_pb";
import type { Translator } from "../i18n/translator";

/** What an order came to, and what became of any part that was not sold. */
export function describeFill({ order, paid, fee, bought, repaid }: Fill, { tell }: Translator): string {
  const { fromCountry: country, toCountry, amount = 0n } = order ?? {};
  const back = amount - paid - fee - repaid;
  return [
    bought > 0n
      ? tell("market.fill", { country, toCountry, bought, fee, paid: paid + fee })
      : tell("market.fill.none"),
    back > 0n && tell("market.fill.back", { country, amount: back }),
    repaid > 0n && tell("market.fill.repaid", { country, amount: repaid }),
  ]
    .filter(Boolean)
    .join(" ");
}
