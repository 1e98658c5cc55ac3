import { useState } from "preact/hooks";
import { Flag } from "../../design/Flag";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useTimeout } from "../../widgets/useTimeout";
import { useWindowEvent } from "../../widgets/useWindowEvent";
import { Fitted } from "../Fitted";
import { slidesFor } from "./slides";
import "./slideshow.css";

/** Eight slides, the most that a game without local rules has, then take a minute. */
const SLIDE_MS = 7500;
const LIST_MS = 15_000;

/** A presenter's clicker sends the page keys. */
const KEY_STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** The game in a minute. It goes round by itself, and can be held or stepped through. */
export function RulesSlideshow() {
  const translator = useTranslator();
  const { tell } = translator;
  const slides = slidesFor(useRoom(), translator);
  const [turned, setTurned] = useState(0);
  const [held, setHeld] = useState(false);
  const slide = slides.at(turned % slides.length);
  const shownMs = slide?.listed ? LIST_MS : SLIDE_MS;

  useTimeout(() => setTurned(turned + 1), held ? undefined : shownMs, turned);
  useWindowEvent("keydown", ({ key }) => setTurned((before) => before + (KEY_STEPS[key] ?? 0)));

  if (!slide) return null;
  return (
    <section class="slideshow night" aria-label={tell("ui.explain.title")}>
      <div key={slide.title} class={`slide ${slide.listed ? "listed" : ""} ${turned % 2 ? "even" : ""}`}>
        <div class="slide-picture sunburst" aria-hidden="true">
          <span class="slide-medal">
            {typeof slide.picture === "string" ? (
              <Icon path={slide.picture} />
            ) : (
              slide.picture.map((country) => <Flag key={country} country={country} />)
            )}
          </span>
        </div>
        <Fitted class="slide-words">
          <h2>{slide.title}</h2>
          {slide.listed ? (
            <ul>
              {slide.lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          ) : (
            <p>{slide.lines.join(" ")}</p>
          )}
        </Fitted>
      </div>
      <footer>
        {slides.map((other, index) => (
          <button
            key={other.title}
            type="button"
            class="slide-dot"
            aria-label={other.title}
            aria-current={other === slide}
            onClick={() => setTurned(index)}
          />
        ))}
        <Button tone="quiet" onClick={() => setHeld(!held)}>
          {tell(held ? "ui.explain.goOn" : "ui.explain.hold")}
        </Button>
      </footer>
    </section>
  );
}
