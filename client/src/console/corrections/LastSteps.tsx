import { useState } from "preact/hooks";
import { useReply } from "../../gateway/context";
import type { PastStep } from "../../gen/protos/gateway_pb";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { PlayerPicker } from "../../widgets/pickers";
import { ReverseForm, UndoForm } from "./undoForms";
import { useStillUnderPointer } from "./useStillUnderPointer";

/** What has happened at a table, and the way to take each step back. */
export function LastSteps({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  // The step stays in sight as it was chosen, though the table plays on.
  const [chosen, setChosen] = useState<PastStep>();
  const [player, setPlayer] = useState("");
  const [before, setBefore] = useState(0n);
  const [undo] = room.offered({ kind: "undo", country });
  const title = tell(chosen ? "ui.steps.chosen" : "ui.steps.title");
  const done = () => setChosen(undefined);
  const hasDealings = ({ id }: PlayerView) => room.board(country).accounts.some((each) => each.player === id);

  return (
    <section class={chosen ? "card" : "card steady"} tabIndex={0} aria-label={title}>
      <header class="spread">
        <h2>{title}</h2>
        {chosen && <Button onClick={done}>{tell("ui.cancel")}</Button>}
      </header>
      {chosen ? (
        <>
          <div class="note">
            <Story step={chosen} />
          </div>
          {chosen.undoable && undo ? (
            <UndoForm action={undo} step={chosen} onDone={done} />
          ) : (
            <ReverseForm step={chosen} onDone={done} />
          )}
        </>
      ) : (
        <>
          <Steps
            key={`${player} ${before}`}
            {...{ country, player, before }}
            onChoose={setChosen}
            onTurn={setBefore}
          />
          <PlayerPicker
            label={tell("ui.steps.whose")}
            none={tell("ui.notes.everyone")}
            among={room.world.players.filter(hasDealings)}
            value={player}
            onChange={(id) => {
              setPlayer(id);
              setBefore(0n);
            }}
          />
        </>
      )}
    </section>
  );
}

interface StepsProps {
  country: string;
  player: string;
  /** 0 for the latest. A page of earlier ones stands still. */
  before: bigint;
  onChoose: (step: PastStep) => void;
  onTurn: (before: bigint) => void;
}

function Steps({ onChoose, onTurn, ...asking }: StepsProps) {
  const { position } = useRoom().board(asking.country);
  const { tell, say } = useTranslator();
  const { still: review, onPointerMove } = useStillUnderPointer(
    useReply("reviewTable", asking, asking.before || position),
  );
  const oldest = review?.steps.at(-1);
  return (
    <>
      <ol class="steps" onPointerMove={onPointerMove}>
        {review?.steps.map((step) => (
          <li key={step.id} class="spread">
            <Story step={step} />
            {step.corrected && <span class="tag">{tell("ui.steps.corrected")}</span>}
            {(step.undoable || step.corrections.length > 0) && (
              <Button onClick={() => onChoose(step)}>
                {tell(step.undoable ? "ui.steps.undo" : "ui.steps.reverse")}
              </Button>
            )}
          </li>
        ))}
      </ol>
      {review?.noUndo && <small>{say(review.noUndo)}</small>}
      <div class="controls">
        <Button disabled={!review?.hasEarlier} onClick={() => onTurn(oldest?.id ?? 0n)}>
          {tell("ui.steps.earlier")}
        </Button>
        <Button disabled={!asking.before} onClick={() => onTurn(0n)}>
          {tell("ui.steps.latest")}
        </Button>
      </div>
    </>
  );
}

function Story({ step }: { step: PastStep }) {
  const { say } = useTranslator();
  return <p>{step.news.flatMap(({ sentence }) => (sentence ? [say(sentence)] : [])).join(" ")}</p>;
}
