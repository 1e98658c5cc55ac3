import { useTranslator } from "../../i18n/translator";
import { Invitation } from "../../lobby/Invitation";
import { useRoom } from "../../room/context";
import "./lobby.css";
import { RulesSlideshow } from "./RulesSlideshow";

/** A fork, or a game that goes on another day, is paused while everybody takes their name again. */
export function RejoinView() {
  const title = useTranslator().tell("ui.gathering.again", { count: useRoom().expectedBack.length });
  return (
    <div class="lobby-view sunburst">
      <Invitation />
      <RulesSlideshow />
      <section class="joined-players" aria-label={title}>
        <h2>{title}</h2>
      </section>
    </div>
  );
}
