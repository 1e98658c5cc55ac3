import { median, rollups } from "d3-array";
import { useTranslator } from "../../i18n/translator";
import { PollDrawing } from "../../polls/results/PollDrawing";
import { hasPoll, type Result } from "../../polls/results/PollResults";
import { useWording } from "../../polls/wording";
import { SelectField } from "../../widgets/fields";
import type { ChartProps, Figures } from "../charts/figures";
import { useChoice } from "../choices";
import { ChartFrame } from "../plots/ChartFrame";
import type { Cells } from "../plots/DataTable";
import "./answers.css";

/** The questions that have anything to show, with the predictions first. */
export function shownAnswers({ polls }: Figures): Result[] {
  return polls
    .filter(hasPoll)
    .filter(({ poll, answered, notes }) => (poll.kind === "text" ? notes.length : answered) > 0)
    .sort((one, other) => Number(!one.poll.figure) - Number(!other.poll.figure));
}

/** What the room answered to one question, and for a prediction what happened. */
export function AnswersChart({ figures }: ChartProps) {
  const { tell, say } = useTranslator();
  const { question, choices, number } = useWording();
  const [picked, pick] = useChoice("pick");
  const results = shownAnswers(figures);
  const result = results.find(({ poll }) => [String(poll.id), poll.figure || undefined].includes(picked));
  const [shown] = result ? [result] : results;
  if (!shown) return <p class="note">{tell("polls.debrief.none")}</p>;
  const { poll, answered, asked, counts, numbers, notes, outcome } = shown;

  function finding(): string {
    const middle = median(numbers);
    const count = tell("polls.count", { answered, asked });
    if (middle === undefined || !poll.figure) return count;
    if (outcome === undefined) return `${count} ${tell("polls.debrief.noOutcome")}`;
    // A guess that rounds to the outcome is neither too high nor too low.
    const near = poll.figure === "gini" ? 0.005 : 0.5;
    return tell(figures.ended ? "polls.debrief.finding" : "polls.debrief.soFar", {
      guess: number(poll, middle),
      outcome: number(poll, outcome),
      high: numbers.filter((guess) => guess > outcome + near).length,
      low: numbers.filter((guess) => guess < outcome - near).length,
    });
  }

  function cells(): Cells {
    const rows: [string, number][] =
      {
        choice: choices(poll).map((words, n): [string, number] => [words, counts[n] ?? 0]),
        number: tallied(numbers.map((value) => number(poll, value))),
      }[poll.kind] ?? tallied(notes);
    return [
      [tell("polls.debrief.answer"), tell("polls.debrief.people")],
      ...rows.map(([answer, count]) => [answer, String(count)]),
    ];
  }

  return (
    <ChartFrame
      title={question(poll)}
      finding={finding()}
      reading={say({ key: `polls.debrief.reading.${poll.kind}` })}
      cells={cells}
      still
      controls={
        results.length > 1 && (
          <SelectField
            label={tell("polls.text")}
            options={results.map(({ poll: { id, figure, kind } }, n) => [
              String(id),
              `${n + 1} · ${say({ key: `polls.kind.${figure ? "prediction" : kind}` })}`,
            ])}
            value={String(poll.id)}
            onChange={pick}
          />
        )
      }
    >
      <PollDrawing class="answers-drawing" result={shown} />
    </ChartFrame>
  );
}

const tallied = (answers: string[]) =>
  rollups(
    answers,
    (same) => same.length,
    (answer) => answer,
  );
