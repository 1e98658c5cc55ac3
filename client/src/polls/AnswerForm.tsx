import checkIcon from "icon:check-bold";
import { useContext, useId, useState } from "preact/hooks";
import type { ControlProps } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import { Icon } from "../design/Icon";
import type { Poll } from "../gen/protos/polls_pb";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Form } from "../widgets/fields";
import { DecimalField, readDecimal, writeDecimal } from "./DecimalField";
import "./polls.css";
import { figureOf, isOnWorksheet, useWording } from "./wording";

/** As in `coordinator/features/poll_answers.py`. */
const LONGEST = { short: 140, worksheet: 1000 };

export interface Given {
  choice?: number;
  number?: number;
  text: string;
}

interface Props extends ControlProps {
  poll: Poll;
  /** Only a player's own phone knows it. */
  earlier?: Given;
  onAnswered?: (given: Given) => void;
}

/** What is half typed outlasts a look at the board. */
const drafts = new Map<string, string>();

/** A question with the means to answer it, on a phone or a table's screen. */
export function AnswerForm({ poll, action, earlier, onAnswered }: Props) {
  const { world, viewer } = useRoom();
  const { tell } = useTranslator();
  const { language } = useContext(CatalogueContext);
  const wording = useWording();
  const { send, busy } = useCommand(action);
  const heading = useId();
  // A table's screen is everybody's, so it keeps nothing.
  const draft = viewer.role === "player" ? `${world.game} ${poll.id}` : undefined;
  const [own, setOwn] = useState(draft && drafts.get(draft));
  const saved = poll.kind === "number" ? writeDecimal(earlier?.number, language) : (earlier?.text ?? "");
  const typed = own ?? saved;
  const number = readDecimal(typed, language);
  const given = poll.kind === "number" ? { number, text: "" } : { text: typed.trim() };
  const isEmpty = given.number === undefined && !given.text;
  const isSent = earlier !== undefined && earlier.number === given.number && earlier.text === given.text;

  function type(text: string) {
    if (draft) drafts.set(draft, text);
    setOwn(text);
  }

  async function answer(value: Given) {
    if (await send({ kind: { case: "answerPoll", value } })) onAnswered?.(value);
  }

  const handIn = () => !isEmpty && !isSent && void answer(given);
  const { least, most } = poll;
  const isWorksheet = isOnWorksheet(poll);
  return (
    <Form class="answer-form" onSubmit={handIn}>
      <h3 id={heading}>
        <bdi>{wording.question(poll)}</bdi>
      </h3>
      {poll.kind === "choice" && (
        <div class="answer-choices" role="group" aria-labelledby={heading}>
          {wording.choices(poll).map((words, choice) => (
            <button
              key={choice}
              type="button"
              class="button"
              aria-pressed={earlier?.choice === choice}
              onClick={() => void answer({ choice, text: "" })}
            >
              <span class="choice-letter" aria-hidden="true">
                {earlier?.choice === choice ? <Icon path={checkIcon} /> : String.fromCharCode(65 + choice)}
              </span>
              <bdi>{words}</bdi>
            </button>
          ))}
        </div>
      )}
      {poll.kind === "number" && least !== undefined && most !== undefined && (
        <div class="answer-slider">
          <small>{wording.number(poll, least)}</small>
          <input
            type="range"
            aria-labelledby={heading}
            min={least}
            max={most}
            step={figureOf(poll)?.step ?? stepFor(least, most)}
            value={number ?? least}
            onInput={(event) => type(writeDecimal(event.currentTarget.valueAsNumber, language))}
          />
          <small>{wording.number(poll, most)}</small>
        </div>
      )}
      {poll.kind === "text" && (
        <textarea
          aria-labelledby={heading}
          rows={isWorksheet ? 3 : 2}
          maxLength={isWorksheet ? LONGEST.worksheet : LONGEST.short}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
          // Nobody should lose an answer by going on to the next question.
          onBlur={() => isWorksheet && draft && handIn()}
        />
      )}
      {poll.kind !== "choice" && (
        <div class="answer-sending">
          {poll.kind === "number" && (
            <DecimalField
              label={tell(figureOf(poll)?.percent ? "polls.answer.percent" : "polls.answer.number")}
              {...{ least, most }}
              value={typed}
              onChange={type}
            />
          )}
          <Button submits tone={isSent ? undefined : "main"} busy={busy} disabled={isEmpty}>
            {isSent && <Icon path={checkIcon} />} {tell(isSent ? "polls.answer.sent" : "polls.answer.send")}
          </Button>
        </div>
      )}
    </Form>
  );
}

/** Whole numbers between whole limits, such as from 1 to 5, and otherwise about a hundred steps. */
function stepFor(least: number, most: number): number {
  const step = 10 ** Math.floor(Math.log10((most - least) / 50));
  return Number.isInteger(least) && most - least > 1 ? Math.max(1, step) : step;
}
