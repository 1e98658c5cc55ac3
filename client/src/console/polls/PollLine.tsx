import { useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { useTranslator } from "../../i18n/translator";
import { useWording } from "../../polls/wording";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { offerOf } from "../CommandControl";
import { offerAbout, replanning, type Listed } from "./planning";
import { PollForm } from "./PollForm";
import "./polls.css";

/** A question in the run sheet, or in the list of questions, where `onOpen` shows its answers. */
export function PollLine({ listed, onOpen }: { listed: Listed; onOpen?: () => void }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const { question } = useWording();
  const [changing, setChanging] = useState(false);
  const { poll, asked, open } = listed;
  const planning = asked ? undefined : offerOf(room, "planPolls");
  const asking = asked ? undefined : offerAbout(room, "askPoll", poll.id);
  return (
    <li class="poll-line">
      <div>
        <small>
          {poll.when === "play"
            ? tell("polls.atMinute", { minute: poll.minute })
            : say({ key: `polls.when.${poll.when}` })}
          {" · "}
          {say({ key: `polls.kind.${poll.figure ? "prediction" : poll.kind}` })}
        </small>
        <bdi>{question(poll)}</bdi>
      </div>
      <div class="controls">
        {asked && <span class={open ? "tag good" : "tag"}>{tell(open ? "polls.open" : "polls.closed")}</span>}
        {asked && onOpen && <Button onClick={onOpen}>{tell("polls.answers")}</Button>}
        {asking && <ActionButton action={asking}>{tell("polls.ask")}</ActionButton>}
        {planning && (
          <>
            <Button onClick={() => setChanging(!changing)}>
              {tell(changing ? "ui.cancel" : "ui.cue.change")}
            </Button>
            <ActionButton action={planning} filling={replanning(room, poll.id)}>
              {tell("ui.cue.remove")}
            </ActionButton>
          </>
        )}
      </div>
      {planning && changing && (
        <div class="whole-row">
          <PollForm poll={poll} onDone={() => setChanging(false)} />
        </div>
      )}
    </li>
  );
}
