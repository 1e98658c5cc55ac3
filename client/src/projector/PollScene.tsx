import phoneIcon from "icon:device-mobile-fill";
import closedIcon from "icon:lock-simple-fill";
import { FlapBoard } from "../design/FlapBoard";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { JoinQrCode } from "../lobby/Invitation";
import { PollDrawing } from "../polls/results/PollDrawing";
import type { Result } from "../polls/results/PollResults";
import { useWording } from "../polls/wording";
import { useRoom } from "../room/context";
import { Fitted } from "./Fitted";
import "./poll-scene.css";

/** A question to the room, and its answers as they arrive. Before the start, people can still join. */
export function PollScene({ result }: { result: Result }) {
  const { world, viewer } = useRoom();
  const { tell } = useTranslator();
  const { poll, open, answered, asked } = result;
  return (
    <section class="poll-scene night sunburst" aria-label={tell("polls.forTheRoom")}>
      <Fitted class="poll-question">
        <h2>
          <bdi>{useWording().question(poll)}</bdi>
        </h2>
      </Fitted>
      <PollDrawing class="poll-drawing" result={result} />
      <div class="poll-count">
        <FlapBoard text={String(answered)} />
        <p>{tell("polls.ofAsked", { asked })}</p>
        <p class="poll-call sign">
          <Icon path={open ? phoneIcon : closedIcon} /> {tell(open ? "polls.answerNow" : "polls.closed")}
        </p>
        {world.phase === "lobby" && (
          <p class="poll-joining">
            <JoinQrCode />
            {tell("ui.roomCode")} <strong>{viewer.roomCode}</strong>
          </p>
        )}
      </div>
    </section>
  );
}
