import { median, range } from "d3-array";
import type { Poll, PollResult } from "../../gen/protos/polls_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import "../polls.css";
import { useWording } from "../wording";
import { layOutDots } from "./dots";
import "./results.css";

export type Result = PollResult & { poll: Poll };

export const hasPoll = (result?: PollResult): result is Result => result?.poll !== undefined;

/** The room's answers as bars, dots or notes. It is sized in em, and fills the box that it is given. */
export function PollResults({ result }: { result: Result }) {
  const Drawing = { choice: Bars, number: DotPlot }[result.poll.kind] ?? Notes;
  return <Drawing key={result.poll.id} result={result} />;
}

function Bars({ result: { poll, counts, answered } }: { result: Result }) {
  const most = Math.max(1, ...counts);
  const { tell } = useTranslator();
  return (
    <ul class="poll-bars">
      {useWording()
        .choices(poll)
        .map((words, n) => {
          const count = counts[n] ?? 0;
          return (
            <li key={n} class={count === most ? "leads" : undefined}>
              <span class="choice-letter" aria-hidden="true">
                {String.fromCharCode(65 + n)}
              </span>
              <bdi>{words}</bdi>
              <span class="poll-bar">
                <i style={{ transform: `scaleX(${count / most})` }} />
              </span>
              <strong>{count}</strong>
              <small>{tell("polls.percent", { percent: Math.round((100 * count) / (answered || 1)) })}</small>
            </li>
          );
        })}
    </ul>
  );
}

function DotPlot({ result: { poll, numbers, asked, outcome } }: { result: Result }) {
  const { tell } = useTranslator();
  const { number } = useWording();
  const { length: countries } = useRoom().countries;
  const limits = poll.figure === "nationalizations" ? { least: 0, most: countries } : poll;
  // A class has few answers, which get large dots.
  const columns = asked > 60 ? 50 : 20;
  const { least, most, ticks, stacks, outside } = layOutDots(numbers, limits, columns, outcome);
  const place = (value: number) => ({ "--at": Math.min(1, Math.max(0, (value - least) / (most - least))) });
  const middle = median(numbers);
  return (
    <div class="poll-dots" style={{ "--tallest": Math.max(1, ...stacks.values()), "--columns": columns }}>
      <div class="dot-marks">
        {outcome !== undefined && (
          <p class="dot-mark outcome-mark" style={place(outcome)}>
            <span>{tell("polls.outcome", { value: number(poll, outcome) })}</span>
          </p>
        )}
        <p class="dot-mark" style={place(middle ?? least)}>
          {middle !== undefined && <span>{tell("polls.median", { value: number(poll, middle) })}</span>}
        </p>
      </div>
      <div class="dot-field" aria-hidden="true">
        {middle !== undefined && <b style={place(middle)} />}
        {outcome !== undefined && <b class="outcome-mark" style={place(outcome)} />}
        {[...stacks].flatMap(([column, count]) =>
          range(count).map((level) => (
            <i key={`${column} ${level}`} style={{ "--at": column / columns, "--level": level }} />
          )),
        )}
      </div>
      <div class="dot-axis" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={place(tick)}>
            {number(poll, tick)}
          </span>
        ))}
      </div>
      {outside > 0 && <small>{tell("polls.outside", { count: outside })}</small>}
    </div>
  );
}

function Notes({ result: { notes } }: { result: Result }) {
  const { tell } = useTranslator();
  if (notes.length === 0) return <p class="poll-no-notes">{tell("polls.noNotes")}</p>;
  return (
    <ul class="poll-notes">
      {notes.map((note, n) => (
        <li key={n}>
          <bdi>{note}</bdi>
        </li>
      ))}
    </ul>
  );
}
