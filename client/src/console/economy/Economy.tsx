import type { NationView } from "../../gen/protos/views_pb";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import { Card } from "../../widgets/Card";
import { TimeLeft } from "../../widgets/clocks";
import { Control } from "../offers";
import { BallotControls } from "./BallotControls";
import "./economy.css";
import { rateLine } from "./rateLine";
import { RevalueForm } from "./RevalueForm";

/** Currencies and ballots: what the facilitator does to whole countries. */
export function Economy() {
  const room = useRoom();
  const { say } = useWords();
  const [revaluing] = room.offered({ kind: "revalue" });
  return (
    <div class="stack">
      <Card title={say("ui.economy.revalue")}>
        {revaluing ? <RevalueForm action={revaluing} /> : <p class="faint">{say("ui.economy.fixed")}</p>}
      </Card>
      <Card title={say("ui.economy.countries")}>
        <p class="faint">{say(room.settings.silence ? "ui.economy.silence.yes" : "ui.economy.silence.no")}</p>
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
  const words = useWords();
  return (
    <section class="nation" aria-label={words.flagged(country)}>
      <header>
        <h3>{words.flagged(country)}</h3>
        {country !== room.firstCountry && rateLine(room, words, country)}
      </header>
      {revaluation && (
        <div class="spread note">
          <p>
            {words.say("ui.economy.coming", { rate: rateLine(room, words, country, revaluation.percent) })}
          </p>
          <TimeLeft ledger={WORLD} deadlineMs={revaluation.dueMs} />
          <Control kind="callOffRevaluation" country={country} />
        </div>
      )}
      <BallotControls country={country} />
    </section>
  );
}
