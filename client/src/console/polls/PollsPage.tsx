import { useEffect, useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { detailsOf } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { isOnWorksheet } from "../../polls/wording";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { offerOf } from "../CommandControl";
import { listedPolls } from "./planning";
import { PollAnswers } from "./PollAnswers";
import { PollForm } from "./PollForm";
import { PollLine } from "./PollLine";

/** Asking the room, and reading what it has answered. */
export function PollsPage() {
  const room = useRoom();
  const { tell } = useTranslator();
  const polls = listedPolls(room);
  const live =
    polls.find(({ shown }) => shown) ?? polls.find(({ open, poll }) => open && !isOnWorksheet(poll));
  const [chosen, choose] = useState(live?.poll.id);
  const [made, setMade] = useState(0);
  const liveId = live?.poll.id;
  useEffect(() => choose((before) => liveId ?? before), [liveId]);
  const read = polls.find(({ poll, asked }) => asked && poll.id === chosen);
  const lines = (onWorksheet: boolean) => (
    <ul class="rows">
      {polls
        .filter(({ poll }) => isOnWorksheet(poll) === onWorksheet)
        .map((listed) => (
          <PollLine key={listed.poll.id} listed={listed} onOpen={() => choose(listed.poll.id)} />
        ))}
    </ul>
  );

  return (
    <div class="halves">
      <div class="stack">
        {read && <PollAnswers key={read.poll.id} listed={read} />}
        <Card title={tell("polls.new")}>
          <PollForm key={made} onDone={() => setMade(made + 1)} />
        </Card>
      </div>
      <div class="stack">
        <Card title={tell("ui.page.polls")}>
          <p class="faint">{tell("polls.help")}</p>
          {lines(false)}
        </Card>
        <Card title={tell("polls.worksheet")}>
          <p class="faint">{tell("polls.worksheet.help")}</p>
          <WorksheetSwitch />
          {lines(true)}
        </Card>
      </div>
    </div>
  );
}

export function WorksheetSwitch() {
  const { tell } = useTranslator();
  const action = offerOf(useRoom(), "openWorksheet");
  if (!action) return null;
  return (
    <div class="controls">
      <ActionButton action={action}>
        {tell(detailsOf(action).open === "true" ? "polls.worksheet.open" : "polls.worksheet.close")}
      </ActionButton>
    </div>
  );
}
