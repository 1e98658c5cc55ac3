import { CountryName } from "../design/Flag";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { rateOf } from "../room/rates";
import { Fitted } from "./Fitted";
import { useRotation } from "./useRotation";

const PAGE_MS = 8000;

/** What the first country's currency buys, a few countries at a time. Of a small unit, as many as stand for a dollar. */
export function Rates({ lines = 5 }: { lines?: number }) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const [first = "", ...others] = room.countryIds;
  const pages = Math.ceil(others.length / lines);
  const page = useRotation(pages, PAGE_MS);
  if (others.length === 0) return null;

  const amount = Number(room.edition(first).scale);
  // The last page reaches back to be full, so that the panel keeps its height.
  const shown = others.slice(0, (page + 1) * lines).slice(-lines);
  return (
    <section class="scoreboard" aria-label={tell("ui.rates")}>
      <h2 class="sign">{tell("ui.rates.buys", { country: first, amount })}</h2>
      <ul key={page} class="rates">
        {shown.map((country) => (
          <li key={country}>
            <Fitted>
              <CountryName country={country} />
            </Fitted>
            <strong class="amount">{money(rounded(amount * rateOf(room, country)), country)}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function rounded(rate: number): number {
  return rate < 100 ? Number(rate.toPrecision(3)) : Math.round(rate);
}
