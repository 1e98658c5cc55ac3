import { useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import type { Cue } from "../../gen/protos/game_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Card } from "../../widgets/Card";
import { offerOf } from "../CommandControl";
import { listedPolls } from "../polls/planning";
import { PollForm } from "../polls/PollForm";
import { PollLine } from "../polls/PollLine";
import { CueForm } from "./CueForm";
import { describeCue, taking } from "./cues";

/** What the console will prompt for at which minute, and the means to change that. */
export function RunSheet() {
  const room = useRoom();
  const { tell } = useTranslator();
  const [adding, setAdding] = useState<"cue" | "poll">();
  const planning = offerOf(room, "planCues");
  const done = () => setAdding(undefined);
  const lines = [
    ...room.console.cues.map((cue) => ({ minute: cue.minute, line: <CueLine key={cue.id} cue={cue} /> })),
    ...listedPolls(room).flatMap((listed) => {
      const { id, when, minute: inPlay } = listed.poll;
      const minute = { before: -1, play: inPlay, after: Number.MAX_SAFE_INTEGER }[when];
      return minute === undefined ? [] : [{ minute, line: <PollLine key={`poll ${id}`} listed={listed} /> }];
    }),
  ];
  return (
    <Card title={tell("ui.page.cues")}>
      <p class="faint">{tell("ui.cue.help")}</p>
      <ul class="rows">{lines.sort((one, other) => one.minute - other.minute).map(({ line }) => line)}</ul>
      {planning && adding === "cue" && <CueForm action={planning} onDone={done} />}
      {planning && adding === "poll" && <PollForm when="play" onDone={done} />}
      {planning && (
        <div class="controls">
          <Button onClick={() => setAdding(adding ? undefined : "cue")}>
            {tell(adding ? "ui.cancel" : "ui.cue.add")}
          </Button>
          {!adding && <Button onClick={() => setAdding("poll")}>{tell("polls.add")}</Button>}
        </div>
      )}
    </Card>
  );
}

function CueLine({ cue }: { cue: Cue }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say } = translator;
  const [changing, setChanging] = useState(false);
  const planning = cue.outcome ? undefined : offerOf(room, "planCues");
  const take = cue.outcome ? undefined : offerOf(room, "takeCue");
  const others = room.console.cues.filter(({ id, outcome }) => !outcome && id !== cue.id);
  return (
    <li>
      <span class={cue.outcome && "faint"}>{describeCue(cue, room, translator)}</span>
      <div class="controls">
        {cue.outcome && <span class="tag">{say({ key: `ui.cue.outcome.${cue.outcome}` })}</span>}
        {take && <ActionButton action={take} filling={taking(cue)} />}
        {take && (
          <ActionButton action={take} filling={taking(cue, { skip: true })}>
            {tell("ui.cue.skip")}
          </ActionButton>
        )}
        {planning && (
          <>
            <Button onClick={() => setChanging(!changing)}>
              {tell(changing ? "ui.cancel" : "ui.cue.change")}
            </Button>
            <ActionButton action={planning} filling={{ kind: { case: "planCues", value: { cues: others } } }}>
              {tell("ui.cue.remove")}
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
