import { CountryName } from "../../design/Flag";
import type { NationView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import { Card } from "../../widgets/Card";
import { TimeLeft } from "../../widgets/clocks";
import { CommandControl } from "../CommandControl";
import { BallotControls } from "./BallotControls";
import "./economy.css";
import { rateLine } from "./rateLine";
import { RevalueForm } from "./RevalueForm";

/** Currencies and ballots: what the facilitator does to whole countries. */
export function EconomyPage() {
  const room = useRoom();
  const { tell } = useTranslator();
  const [revaluing] = room.offered({ kind: "revalue" });
  return (
    <div class="stack">
      <Card title={tell("ui.economy.revalue")}>
        {revaluing ? <RevalueForm action={revaluing} /> : <p class="faint">{tell("ui.economy.fixed")}</p>}
      </Card>
      <Card title={tell("ui.economy.countries")}>
        <p class="faint">
          {tell(room.settings.silence ? "ui.economy.silence.yes" : "ui.economy.silence.no")}
        </p>
        <div>
          {room.world.nations.map((nation) => (
            <Nation key={nation.country} nation={nation} />
          ))}
        </div>
      </Card>
    </div>
  );
}

function Nation({ nation: { country, revaluation } }: { nation: NationView }) {
  const room = useRoom();
  const translator = useTranslator();
  return (
    <section class="row nation" aria-label={translator.table(country)}>
      <header>
        <h3>
          <CountryName country={country} />
        </h3>
        {country !== room.firstCountry && rateLine(room, translator, country)}
      </header>
      {revaluation && (
        <div class="spread note">
          <p>
            {translator.tell("ui.economy.coming", {
              rate: rateLine(room, translator, country, revaluation.percent),
            })}
          </p>
          <TimeLeft ledger={WORLD} deadlineMs={revaluation.dueMs} />
          <CommandControl kind="callOffRevaluation" country={country} />
        </div>
      )}
      <BallotControls country={country} />
    </section>
  );
}
