import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import type { Cue } from "../gen/protos/game_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { CueForm } from "./cues/CueForm";
import { describeCue, taking } from "./cues/cues";
import { offerOf } from "./offers";

/** What the console will prompt for at which minute, and the means to change that. */
export function RunSheet() {
  const room = useRoom();
  const { say } = useWords();
  const [adding, setAdding] = useState(false);
  const planning = offerOf(room, "planCues");
  return (
    <Card title={say("ui.page.cues")}>
      <p class="faint">{say("ui.cue.help")}</p>
      <ul class="rows">
        {room.console.cues.map((cue) => (
          <CueLine key={cue.id} cue={cue} />
        ))}
      </ul>
      {planning && adding && <CueForm action={planning} onDone={() => setAdding(false)} />}
      {planning && (
        <div class="controls">
          <Button onClick={() => setAdding(!adding)}>{say(adding ? "ui.cancel" : "ui.cue.add")}</Button>
        </div>
      )}
    </Card>
  );
}

function CueLine({ cue }: { cue: Cue }) {
  const room = useRoom();
  const words = useWords();
  const { say, tell } = words;
  const [changing, setChanging] = useState(false);
  const planning = cue.outcome ? undefined : offerOf(room, "planCues");
  const take = cue.outcome ? undefined : offerOf(room, "takeCue");
  const others = room.console.cues.filter(({ id, outcome }) => !outcome && id !== cue.id);
  return (
    <li>
      <span class={cue.outcome && "faint"}>{describeCue(cue, room, words)}</span>
      <div class="controls">
        {cue.outcome && <span class="tag">{tell({ key: `ui.cue.outcome.${cue.outcome}` })}</span>}
        {take && <ActionButton action={take} filling={taking(cue)} />}
        {take && (
          <ActionButton action={take} filling={taking(cue, { skip: true })}>
            {say("ui.cue.skip")}
          </ActionButton>
        )}
        {planning && (
          <>
            <Button onClick={() => setChanging(!changing)}>
              {say(changing ? "ui.cancel" : "ui.cue.change")}
            </Button>
            <ActionButton action={planning} filling={{ kind: { case: "planCues", value: { cues: others } } }}>
              {say("ui.cue.remove")}
            </ActionButton>
          </>
        )}
      </div>
      {planning && changing && (
        <div class="whole-row">
          <CueForm action={planning} cue={cue} onDone={() => setChanging(false)} />
        </div>
      )}
    </li>
  );
}
