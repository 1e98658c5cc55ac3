import { Invitation } from "../gathering/Invitation";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Explainer } from "./Explainer";
import "./gathering.css";

/** A fork, or a game that goes on another day, is paused while everybody takes their name again. */
export function ComingBack() {
  const title = useWords().say("ui.gathering.again", { count: useRoom().expectedBack.length });
  return (
    <div class="gathering">
      <Invitation />
      <Explainer />
      <section class="guests" aria-label={title}>
        <h2>{title}</h2>
      </section>
    </div>
  );
}
