import { useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { prefersReducedMotion } from "../widgets/motion";
import { useTimeout } from "../widgets/useTimeout";
import { topPlayers } from "./leaders";
import { untilWinnerMs } from "./podiumTimes";

/** The projector's timers need not keep step with this screen's. */
const SLACK_MS = 1000;

/**
 * What a screen shows in place of the result while the podium fills, if it saw the game end. It cannot know that
 * there is a projector, so one tap ends the wait. With reduced motion nothing is staged, as on the podium.
 */
export function useSuspense(isInRoom: boolean) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { standings } = room.world;
  const [isOver, setOver] = useState(() => standings !== undefined || prefersReducedMotion());
  const ranks = standings && topPlayers(standings, room).map(({ rank }) => rank);
  useTimeout(() => setOver(true), ranks && !isOver ? untilWinnerMs(ranks) + SLACK_MS : undefined);
  if (!standings || isOver || !isInRoom) return undefined;
  return (
    <section class="stack night sunburst suspense" role="status">
      <h2 class="sign">{tell("ui.suspense")}</h2>
      <p>{tell("ui.suspense.lookUp")}</p>
      <Button onClick={() => setOver(true)}>{tell("ui.suspense.skip")}</Button>
    </section>
  );
}
