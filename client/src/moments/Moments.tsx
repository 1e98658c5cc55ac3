import { useRef } from "preact/hooks";
import { useCountryLook } from "../design/countryLook";
import { useTranslator } from "../i18n/translator";
import { useWindowEvent } from "../widgets/useWindowEvent";
import { MomentArt } from "./MomentArt";
import type { Moment } from "./momentsBetween";
import { isGrand, useMoments } from "./useMoments";
import { countryOf, wordsFor } from "./words";
import "./moments.css";

interface Props {
  player: string;
  /** A page with buttons of its own lies beneath, so a moment keeps to a strip. */
  modest: boolean;
}

/** Stages what befalls a player. It lies over the board and never over a question, and taps go through it. */
export default function Moments({ player, modest }: Props) {
  const translator = useTranslator();
  const [staged, end] = useMoments(player);
  return (
    <>
      <div class={`moments ${modest ? "modest" : ""}`} aria-hidden="true" data-layer>
        {staged && <Scene key={staged.id} moment={staged.moment} player={player} onTouched={end} />}
      </div>
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {staged && wordsFor(staged.moment, translator).sentence}
      </p>
    </>
  );
}

function Scene({ moment, player, onTouched }: { moment: Moment; player: string; onTouched: () => void }) {
  const { headline, sentence } = wordsFor(moment, useTranslator());
  const look = useCountryLook(countryOf(moment));
  const scene = useRef<HTMLDivElement>(null);
  // Whoever reaches for what lies beneath wants to see it.
  useWindowEvent("pointerdown", ({ clientX: x, clientY: y }) => {
    const box = scene.current?.getBoundingClientRect();
    if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) onTouched();
  });
  const way = moment.kind === "payment" ? moment.way : "";

  return (
    <div
      ref={scene}
      class={`moment country of-${moment.kind} ${way} ${isGrand(moment) ? "grand" : "passing"}`}
      style={look}
    >
      <div class="moment-art">
        <MomentArt moment={moment} player={player} />
      </div>
      {moment.kind !== "deed" && (
        <div class="moment-words">
          {headline && <strong>{headline}</strong>}
          <span>{sentence}</span>
        </div>
      )}
    </div>
  );
}
