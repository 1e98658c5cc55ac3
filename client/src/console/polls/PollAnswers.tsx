import { useEffect, useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { ActionForm } from "../../actions/ActionForm";
import type { Kind } from "../../actions/places";
import { useReply } from "../../gateway/context";
import type { PollAnswer } from "../../gen/protos/polls_pb";
import { useTranslator, type Key } from "../../i18n/translator";
import { hasPoll, PollResults } from "../../polls/results/PollResults";
import { useWording } from "../../polls/wording";
import { useRoom } from "../../room/context";
import type { Tone } from "../../widgets/Button";
import { Card } from "../../widgets/Card";
import { CheckField } from "../../widgets/fields";
import { useLatest } from "../../widgets/useLatest";
import { offerOf } from "../CommandControl";
import { offerAbout, type Listed } from "./planning";
import "./polls.css";

const REFRESH_MS = 700;

/** One question that has been asked: what the room has answered, and what the projector may show of that. */
export function PollAnswers({ listed: { poll, open, shown } }: { listed: Listed }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { question } = useWording();
  const [named, setNamed] = useState(false);
  const version = useNowAndThen(`${room.livePolls.revision} ${room.livePolls.shown?.asked}`);
  const { answers = [], results: [result] = [] } = useReply("showAnswers", { poll: poll.id }, version) ?? {};
  const isText = poll.kind === "text";
  const waiting = answers.filter(({ approved, text }) => text && !approved);

  function button(kind: Kind, id: number, label: Key, tone?: Tone) {
    const action = offerAbout(room, kind, id);
    return action && <ActionButton {...{ action, tone }}>{tell(label)}</ActionButton>;
  }

  return (
    <Card
      title={tell("polls.answers")}
      aside={<span class={open ? "tag good" : "tag"}>{tell(open ? "polls.open" : "polls.closed")}</span>}
    >
      <p class="poll-asked">
        <bdi>{question(poll)}</bdi>
      </p>
      <div class="controls">
        {open
          ? button("closePoll", poll.id, "polls.close", "main")
          : button("askPoll", poll.id, "polls.reopen")}
        {shown ? button("showPoll", 0, "polls.hide") : button("showPoll", poll.id, "polls.show")}
      </div>
      {hasPoll(result) && <p>{tell("polls.count", { answered: result.answered, asked: result.asked })}</p>}
      {hasPoll(result) && !isText && <PollResults result={result} />}
      {isText && <p class="faint">{tell("polls.approving")}</p>}
      <div class="row">
        <CheckField label={tell("polls.named")} value={named} onChange={setNamed} />
        {waiting.length > 1 && <Approval answers={waiting} />}
      </div>
      {(isText || named) && (
        <ul class="rows">
          {answers.map((answer) => (
            <AnswerLine key={answer.id} {...{ answer, poll, named }} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function AnswerLine({ answer, poll, named }: { answer: PollAnswer; poll: Listed["poll"]; named: boolean }) {
  const { tell, player } = useTranslator();
  const erase = offerOf(useRoom(), "erase");
  return (
    <li class="poll-line">
      <div>
        {named && <small>{player(answer.player)}</small>}
        <bdi>{useWording().answer(poll, answer) || tell("polls.erased")}</bdi>
      </div>
      <div class="controls">
        {answer.text && <Approval answers={[answer]} />}
        {erase && (
          <ActionForm
            action={erase}
            tone="quiet"
            label={tell("polls.erase")}
            warning={tell("ui.warn.erase")}
            filling={{ question: BigInt(answer.id), kind: { case: "erase", value: { paper: "answer" } } }}
          />
        )}
      </div>
    </li>
  );
}

/** It names the answers that are on the screen, so one that arrives meanwhile stays unapproved. */
function Approval({ answers }: { answers: PollAnswer[] }) {
  const { tell } = useTranslator();
  const action = offerOf(useRoom(), "approveAnswers");
  const withdraw = answers.every(({ approved }) => approved);
  const value = { answers: answers.map(({ id }) => id), withdraw };
  if (!action) return null;
  return (
    <ActionButton
      action={action}
      tone={withdraw ? undefined : "main"}
      filling={{ kind: { case: "approveAnswers", value } }}
    >
      {tell(withdraw ? "polls.withdraw" : answers.length > 1 ? "polls.approveAll" : "polls.approve", {
        count: answers.length,
      })}
    </ActionButton>
  );
}

/** Follows a value at a steady pace, so that a hall's answers are not fetched anew for each of them. */
function useNowAndThen(value: string): string {
  const [taken, take] = useState(value);
  const latest = useLatest(value);
  useEffect(() => {
    const timer = setInterval(() => take(latest.current), REFRESH_MS);
    return () => clearInterval(timer);
  }, [latest]);
  return taken;
}
