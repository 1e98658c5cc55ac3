import { useTranslator } from "../../i18n/translator";
import { isOnWorksheet } from "../../polls/wording";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { listedPolls } from "./planning";
import { PollAnswers } from "./PollAnswers";
import { PollLine } from "./PollLine";
import { WorksheetSwitch } from "./PollsPage";

/** Before the start and after the bell: what is planned for that time, and the question that the room has now. */
export function DuePolls({ when }: { when: "before" | "after" }) {
  const { tell } = useTranslator();
  const polls = listedPolls(useRoom());
  const due = polls.filter(({ poll, asked }) => poll.when === when && !asked);
  const live = polls.filter(({ poll, open, shown }) => shown || (open && !isOnWorksheet(poll)));
  return (
    <>
      {(due.length > 0 || when === "after") && (
        <Card title={tell("polls.due")}>
          <ul class="rows">
            {due.map((listed) => (
              <PollLine key={listed.poll.id} listed={listed} />
            ))}
          </ul>
          <WorksheetSwitch />
        </Card>
      )}
      {live.map((listed) => (
        <PollAnswers key={listed.poll.id} listed={listed} />
      ))}
    </>
  );
}
