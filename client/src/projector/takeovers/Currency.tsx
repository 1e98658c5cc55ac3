import falling from "icon:trend-down-bold";
import rising from "icon:trend-up-bold";
import { useEffect } from "preact/hooks";
import { CountryName } from "../../design/Flag";
import { FlapBoard } from "../../design/FlapBoard";
import { Icon } from "../../design/Icon";
import { Banknote } from "../../design/papers";
import { useTranslator } from "../../i18n/translator";
import { warningOf } from "../../notices/warningOf";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../../room/time";
import { FANFARES } from "../../sound/fanfares";
import { play } from "../../widgets/sounds";
import { Fitted } from "../Fitted";
import { percentChange } from "../percentChange";
import type { Occasion } from "./happenings";
import { FINAL_SECONDS } from "./queue";

/** Any others are in the news, and have their sign on the map. */
export const MOST_TOLD = 4;

/** The change of rates that is due next, counted down. */
export function Countdown({ occasions }: { occasions: Occasion[] }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const coming = occasions.flatMap(({ country }) => {
    const { revaluation } = room.nation(country);
    return revaluation ? { country, revaluation } : [];
  });
  const [first] = coming;
  const seconds = useSecondsUntil(WORLD, first?.revaluation.dueMs ?? 0n);
  useEffect(() => {
    if (seconds <= FINAL_SECONDS) play(FANFARES.tick);
  }, [seconds]);
  if (!first) return null;
  const { percent } = first.revaluation;
  return (
    <aside class="scene currency-scene sunburst" aria-label={tell("ui.takeover.countdown")}>
      <Currency country={first.country} percent={percent} />
      <p class="scene-clock" role="timer" aria-live="off">
        <FlapBoard text={minutesAndSeconds(seconds)} />
      </p>
      <Fitted class="scene-words">
        {coming.slice(0, MOST_TOLD).map(({ country, revaluation }) => (
          <p key={country}>{warningOf(country, revaluation, room, translator)}</p>
        ))}
      </Fitted>
    </aside>
  );
}

export function NewRate({ occasions }: { occasions: Occasion[] }) {
  const { tell, say } = useTranslator();
  const [first] = occasions;
  if (!first?.headline) return null;
  const { key, facts } = first.headline;
  const percent = Number(facts.percent) * (/\.(down|falls)$/.test(key) ? -1 : 1);
  const [fall, rise] =
    first.kind === "marketNews"
      ? (["ui.takeover.badNews", "ui.takeover.goodNews"] as const)
      : (["ui.takeover.devalued", "ui.takeover.revalued"] as const);
  const shout = percent < 0 ? fall : percent > 0 ? rise : "ui.takeover.rate";
  return (
    <aside class="scene currency-scene sunburst" aria-label={tell("ui.ticker.breaking")}>
      <Currency country={first.country} percent={percent} />
      <Fitted class="scene-shout sign">
        <h2>{tell(shout)}</h2>
      </Fitted>
      <Fitted class="scene-words">
        {occasions.slice(0, MOST_TOLD).map(({ id, headline }) => headline && <p key={id}>{say(headline)}</p>)}
      </Fitted>
    </aside>
  );
}

export function CurrencyNote({ country }: { country: string }) {
  const { symbol, currency } = useRoom().edition(country);
  const issuer = (
    <Fitted>
      <CountryName country={country} />
    </Fitted>
  );
  return (
    <Banknote country={country} issuer={issuer}>
      <Fitted>{symbol || currency}</Fitted>
    </Banknote>
  );
}

function Currency({ country, percent }: { country: string; percent: number }) {
  const translator = useTranslator();
  return (
    <div class="scene-money" aria-hidden="true">
      <CurrencyNote country={country} />
      {percent !== 0 && (
        <strong class="scene-change">
          <Icon path={percent < 0 ? falling : rising} />
          {percentChange(translator, percent)}
        </strong>
      )}
    </div>
  );
}
