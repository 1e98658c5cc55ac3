import bellIcon from "icon:bell-ringing-fill";
import { useEffect } from "preact/hooks";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { EFFECTS } from "../../sound/effects";
import { FANFARES } from "../../sound/fanfares";
import type { Note } from "../../sound/synthesizer";
import { play } from "../../widgets/sounds";
import { Fitted } from "../Fitted";
import { LazyPegBreak, LazyRun } from "../market/lazyMarket";
import { Countdown, NewRate } from "./Currency";
import type { Kind } from "./queue";
import "./takeovers.css";
import { Tallies } from "./Tallies";
import type { Shown } from "./useTakeover";
import { Verdict } from "./Verdict";

const SOUNDS: Record<Kind, Note[]> = {
  bell: EFFECTS.bell,
  pegBreak: FANFARES.collapse,
  newRate: FANFARES.crash,
  marketNews: FANFARES.attention,
  run: FANFARES.alarm,
  nationalization: FANFARES.decree,
  rejection: EFFECTS.stamp,
  countdown: FANFARES.attention,
  tally: FANFARES.attention,
};

const SCENES = {
  bell: Bell,
  pegBreak: LazyPegBreak,
  newRate: NewRate,
  marketNews: NewRate,
  run: LazyRun,
  nationalization: Verdict,
  rejection: Verdict,
  countdown: Countdown,
  tally: Tallies,
};

/** It lies over the main view, and leaves the clock and the way back in where they are. Give each turn a `key`. */
export function Takeover({ kind, occasions }: Shown) {
  useEffect(() => play(SOUNDS[kind]), [kind]);
  const Scene = SCENES[kind];
  return (
    <div class="takeover" data-layer data-kind={kind}>
      <Scene occasions={occasions} />
    </div>
  );
}

function Bell() {
  const { tell } = useTranslator();
  return (
    <aside class="scene bell-scene sunburst" aria-label={tell("ui.ticker.breaking")}>
      <span class="scene-medal">
        <Icon path={bellIcon} />
      </span>
      <Fitted class="scene-shout sign">
        <h2>{tell("ui.takeover.bell")}</h2>
      </Fitted>
    </aside>
  );
}
