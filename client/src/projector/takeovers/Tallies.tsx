import { tallyOf, wouldPass } from "../../ballots/silence";
import { useCountryLook } from "../../design/countryLook";
import { CountryName } from "../../design/Flag";
import { FlapBoard } from "../../design/FlapBoard";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import { TimeLeft } from "../../widgets/clocks";
import { Fitted } from "../Fitted";
import { useRotation } from "../useRotation";
import type { Occasion } from "./happenings";
import "./tallies.css";

const ON_A_PAGE = 6;
const PAGE_MS = 4500;

/** The open ballots, each as a ballot paper. */
export function Tallies({ occasions }: { occasions: Occasion[] }) {
  const { tell } = useTranslator();
  const page = useRotation(Math.ceil(occasions.length / ON_A_PAGE), PAGE_MS);
  const shown = occasions.slice(0, (page + 1) * ON_A_PAGE).slice(-ON_A_PAGE);
  return (
    <section class="scene tallies sunburst" aria-label={tell("ui.tally.title")}>
      <Fitted class="tallies-question sign">
        <h2>{tell("ui.tally.question")}</h2>
      </Fitted>
      <div class="ballot-papers" data-count={shown.length}>
        {shown.map(({ id, country }) => (
          <BallotPaper key={id} country={country} />
        ))}
      </div>
    </section>
  );
}

function BallotPaper({ country }: { country: string }) {
  const room = useRoom();
  const { tell, say, player } = useTranslator();
  const { ballot } = room.nation(country);
  const tally = tallyOf(room, country);
  const plea = ballot?.pleas.at(-1);
  return (
    <article
      class="ballot-paper country"
      style={useCountryLook(country)}
      aria-label={tell("ui.ballot.tally", { country, ...tally })}
    >
      <header class="patterned">
        <Fitted>
          <h3>
            <CountryName country={country} />
          </h3>
        </Fitted>
        <TimeLeft ledger={WORLD} deadlineMs={ballot?.deadlineMs ?? 0n} />
      </header>
      <div class="tally-count" aria-hidden="true">
        {(["yes", "no"] as const).map((side) => (
          <p key={side} class={side}>
            <span class="sign">{tell(`ui.tally.${side}`)}</span>
            <FlapBoard text={String(tally[side])} />
          </p>
        ))}
        <div class="vote-boxes">
          {(["yes", "silent", "no"] as const).flatMap((side) =>
            Array.from({ length: tally[side] }, (_, vote) => <i key={`${side} ${vote}`} class={side} />),
          )}
        </div>
      </div>
      <Fitted class="tally-words">
        <p class="visually-hidden">{tell("ui.tally.count", tally)}</p>
        <p>
          <strong>{tell(wouldPass(room, country) ? "ui.ballot.passing" : "ui.ballot.failing")}</strong>
        </p>
        {plea && <p>{`${player(plea.player)}: ${say({ key: `ui.plea.${plea.plea}` })}`}</p>}
      </Fitted>
    </article>
  );
}
