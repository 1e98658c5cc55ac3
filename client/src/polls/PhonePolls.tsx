import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LazyStatement } from "../debrief/LazyStatement";
import { useReply } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { AnswerForm, type Given } from "./AnswerForm";
import { openPolls, type OpenPoll } from "./openPolls";
import { isOnWorksheet, POLL_PARTS } from "./wording";

export default withMessages(POLL_PARTS, function PhonePolls({ player }: { player: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const open = openPolls(room, player);
  const sheet = open.filter(({ poll }) => isOnWorksheet(poll));
  const live = open.find(({ poll }) => !isOnWorksheet(poll));
  const ids = open.map(({ poll }) => poll.id).join();
  const stored = useReply("showAnswers", {}, ids)?.answers;
  const [sent, setSent] = useState<Record<number, Given>>({});
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "start" }), [ids]);

  const form = ({ poll, action }: OpenPoll) => (
    <AnswerForm
      key={poll.id}
      {...{ poll, action }}
      earlier={action.answered ? (sent[poll.id] ?? stored?.find((one) => one.poll === poll.id)) : undefined}
      onAnswered={(given) => setSent((before) => ({ ...before, [poll.id]: given }))}
    />
  );

  return (
    <div ref={top} class="stack phone-polls">
      {live && (
        <section class="card poll-card" aria-label={tell("polls.forTheRoom")}>
          <h2 class="sign">{tell("polls.forTheRoom")}</h2>
          {form(live)}
          <small role="status">
            {tell(live.action.answered ? "polls.answer.thanks" : "polls.answer.who")}
          </small>
        </section>
      )}
      {sheet.length > 0 && (
        <Worksheet player={player} done={sheet.filter(({ action }) => action.answered).length}>
          {sheet.map(form)}
        </Worksheet>
      )}
    </div>
  );
});

/** A wide screen has the statement beside the questions, and a phone has it one tap away. */
function Worksheet({ player, done, children }: { player: string; done: number; children: VNode[] }) {
  const { tell } = useTranslator();
  const [side, setSide] = useState("questions");
  const tabs = [
    { id: "questions", label: tell("polls.worksheet") },
    { id: "statement", label: tell("polls.worksheet.statement") },
  ];
  return (
    <div class="phone-worksheet" data-side={side}>
      <Tabs look="chips" label={tell("polls.worksheet")} tabs={tabs} current={side} onChange={setSide} />
      <section class="card poll-card worksheet-questions" aria-label={tell("polls.worksheet")}>
        <h2 class="sign">{tell("polls.worksheet.progress", { done, count: children.length })}</h2>
        <small>{tell("polls.answer.who")}</small>
        {children}
      </section>
      <section class="card worksheet-statement" aria-label={tell("polls.worksheet.statement")}>
        <h2>{tell("polls.worksheet.statement")}</h2>
        <LazyStatement player={player} unfolded />
      </section>
    </div>
  );
}
