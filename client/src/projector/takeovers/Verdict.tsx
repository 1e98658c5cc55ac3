import bank from "icon:bank-fill";
import { useCountryLook } from "../../design/countryLook";
import { CountryName } from "../../design/Flag";
import { Icon } from "../../design/Icon";
import { RubberStamp } from "../../design/papers";
import { useTranslator } from "../../i18n/translator";
import { Fitted } from "../Fitted";
import type { Occasion } from "./happenings";

/** How one ballot has ended, or several that ended alike. */
export function Verdict({ occasions }: { occasions: Occasion[] }) {
  const { tell, say } = useTranslator();
  const [first] = occasions;
  const look = useCountryLook(first?.country ?? "");
  if (!first?.headline) return null;
  const hasPassed = first.kind === "nationalization";
  const isAlone = occasions.length === 1;
  return (
    <aside
      class={`scene verdict-scene sunburst ${isAlone ? "country" : ""}`}
      style={look}
      aria-label={tell("ui.ticker.breaking")}
    >
      <div class="decree">
        <Icon path={bank} />
        <Fitted class="decree-countries">
          <ul>
            {occasions.map(({ id, country }) => (
              <li key={id}>
                <CountryName country={country} />
              </li>
            ))}
          </ul>
        </Fitted>
        <Fitted class="decree-stamp">
          <RubberStamp tone={hasPassed ? "bad" : "main"} fresh>
            {tell(hasPassed ? "ui.map.nationalized" : "ui.takeover.rejected")}
          </RubberStamp>
        </Fitted>
        <Fitted class="decree-words">
          <p>{isAlone ? say(first.headline) : tell(hasPassed ? "ui.takeover.taken" : "ui.takeover.kept")}</p>
        </Fitted>
      </div>
    </aside>
  );
}
