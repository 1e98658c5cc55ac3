import { useState } from "preact/hooks";
import { useReply } from "../../gateway/context";
import type { PastStep } from "../../gen/protos/gateway_pb";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useWords } from "../../words/words";
import { useStillUnderPointer } from "../useStillUnderPointer";
import { ReverseForm, UndoForm } from "./takingBack";

/** What has just happened at a table, and the way to take each step back. */
export function LastSteps({ country }: { country: string }) {
  const room = useRoom();
  const { say, tell } = useWords();
  const { still: review, onPointerMove } = useStillUnderPointer(
    useReply("reviewTable", { country }, room.board(country).position),
  );
  // The step stays in sight as it was chosen, though the table plays on.
  const [chosen, setChosen] = useState<PastStep>();
  const [reversed, setReversed] = useState<bigint[]>([]);
  const [undo] = room.offered({ kind: "undo", country });
  const title = say(chosen ? "ui.steps.chosen" : "ui.steps.title");

  function done({ id }: PastStep) {
    setReversed([...reversed, id]);
    setChosen(undefined);
  }

  return (
    <section class={chosen ? "card" : "card steady"} tabIndex={0} aria-label={title}>
      <header class="spread">
        <h2>{title}</h2>
        {chosen && <Button onClick={() => setChosen(undefined)}>{say("ui.cancel")}</Button>}
      </header>
      {chosen ? (
        <>
          <div class="note">
            <Story step={chosen} />
          </div>
          {chosen.undoable && undo ? (
            <UndoForm action={undo} step={chosen} onDone={() => done(chosen)} />
          ) : (
            <ReverseForm step={chosen} onDone={() => done(chosen)} />
          )}
        </>
      ) : (
        <>
          <ol class="steps" onPointerMove={onPointerMove}>
            {review?.steps.map((step) => (
              <li key={step.id} class="spread">
                <Story step={step} />
                {(step.undoable || step.corrections.length > 0) && !reversed.includes(step.id) && (
                  <Button onClick={() => setChosen(step)}>
                    {say(step.undoable ? "ui.steps.undo" : "ui.steps.reverse")}
                  </Button>
                )}
              </li>
            ))}
          </ol>
          {review?.noUndo && <small>{tell(review.noUndo)}</small>}
        </>
      )}
    </section>
  );
}

function Story({ step }: { step: PastStep }) {
  const { tell } = useWords();
  return <p>{step.news.flatMap(({ sentence }) => (sentence ? [tell(sentence)] : [])).join(" ")}</p>;
}
