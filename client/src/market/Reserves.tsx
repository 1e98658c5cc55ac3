import type { CurrencyView } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { barsOf } from "./currencies";
import "./figures.css";

interface Props {
  currency: CurrencyView;
}

/** A peg's gold. What the waiting orders would take is striped, and what has gone leaves its place. */
export function Reserves({ currency, rows = [20] }: Props & { rows?: number[] }) {
  const { tell } = useTranslator();
  const firstOf = (row: number) => rows.slice(0, row).reduce((sum, length) => sum + length, 0);
  const { held, kept } = barsOf(currency, firstOf(rows.length));
  const { held: percent } = barsOf(currency, 100);
  return (
    <div class="reserves" role="img" aria-label={tell("market.reserves.left", { percent })}>
      {rows.map((length, row) => (
        <div key={row}>
          {Array.from({ length }, (_, place) => firstOf(row) + place).map((bar) => (
            <i
              key={bar}
              class={bar < kept ? "kept" : bar < held ? "wanted" : "gone"}
              style={{ "--bar": bar }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

export function ReservesInWords({ currency: { reserves, offered } }: Props) {
  const { firstCountry: country } = useRoom();
  const { tell } = useTranslator();
  return (
    <>
      <b>{tell("market.reserves.are", { country, amount: reserves })}</b>{" "}
      {offered > 0n && <b class="selling">{tell("market.offered.are", { country, amount: offered })}</b>}
    </>
  );
}
