import { useState } from "preact/hooks";
import { useHttpQuery, useHttpRequest } from "../../gateway/httpHooks";
import { saveFile } from "../../gateway/saveFile";
import { LessonService, type ListedLesson } from "../../gen/protos/lessons_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { RefusalAlert } from "../../widgets/RefusalAlert";
import { FileButton } from "../FileButton";
import { LessonCard } from "./LessonCard";
import { LessonEditor } from "./LessonEditor";
import "./lessons.css";
import { wordsOf } from "./wording";

const calls = LessonService.method;

interface Props {
  /** Changes when a file may have brought another lesson. */
  version: number;
  /** The form below has changes that the game has not. */
  unsaved: boolean;
  onChosen: () => void;
}

/** The console's first step: the shipped lessons, her own, and play with none. */
export function LessonChoice({ version, unsaved, onChosen }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const [listed, refresh, isServed] = useHttpQuery(calls.listLessons, version);
  const { run, busy, refusal } = useHttpRequest();
  const [editing, setEditing] = useState(false);
  const [removing, setRemoving] = useState<ListedLesson>();
  const [waiting, setWaiting] = useState<{ name: string }>();
  if (!isServed) return <p class="faint">{tell("refusal.not_served")}</p>;
  if (!listed) return null;

  const { lessons, current } = listed;
  const titleOf = ({ lesson, name }: ListedLesson) => wordsOf(lesson, "title", translator) || name;
  const currentTitle = wordsOf(current, "title", translator);
  const hasPlans = unsaved || currentTitle !== "" || room.console.polls.length > 0;

  async function choose(name: string) {
    setWaiting(undefined);
    if (await run(calls.chooseLesson, { name })) onChosen();
  }

  async function share({ name }: ListedLesson) {
    const reply = await run(calls.shareLesson, { name });
    if (reply) saveFile(`${name}.toml`, reply.toml, "application/toml");
  }

  async function remove({ name }: ListedLesson) {
    setRemoving(undefined);
    if (await run(calls.removeLesson, { name })) refresh();
  }

  // A second tap on the chosen card must not undo what she has changed since.
  const chooser = (name: string, chosen: boolean) => () =>
    chosen ? undefined : hasPlans ? setWaiting({ name }) : void choose(name);

  return (
    <div class="stack" aria-busy={busy}>
      <p>{tell("lesson.help")}</p>
      <ul class="lesson-cards">
        {lessons.map((each) => (
          <LessonCard
            key={each.name}
            poster={each.own ? "own" : each.name}
            title={titleOf(each)}
            aim={each.problem || wordsOf(each.lesson, "aim", translator)}
            lesson={each.lesson}
            chosen={each.chosen}
            onChoose={each.problem ? undefined : chooser(each.name, each.chosen)}
          >
            {each.own && (
              <>
                <Button onClick={() => void share(each)}>{tell("lesson.share")}</Button>
                <Button tone="quiet" onClick={() => setRemoving(each)}>
                  {tell("lesson.remove")}
                </Button>
              </>
            )}
          </LessonCard>
        ))}
        {currentTitle && !lessons.some(({ chosen }) => chosen) && (
          <LessonCard
            poster="own"
            title={currentTitle}
            aim={wordsOf(current, "aim", translator)}
            lesson={current}
            chosen
            onChoose={() => undefined}
          />
        )}
        <LessonCard
          poster="none"
          title={tell("lesson.none.title")}
          aim={tell("lesson.none.aim")}
          chosen={!currentTitle}
          onChoose={chooser("", !currentTitle)}
        />
      </ul>
      <RefusalAlert refusal={refusal} />
      <div class="controls">
        <Button disabled={unsaved} onClick={() => setEditing(true)}>
          {tell("lesson.save")}
        </Button>
        <FileButton
          busy={busy}
          onChosen={(file) => void run(calls.addLesson, file).then((reply) => reply && onChosen())}
        >
          {tell("lesson.add")}
        </FileButton>
      </div>
      {editing && (
        <LessonEditor
          lesson={current}
          taken={lessons.filter(({ own }) => own).map(titleOf)}
          onSaved={onChosen}
          onClose={() => setEditing(false)}
        />
      )}
      {waiting && (
        <Confirm
          title={tell("lesson.change")}
          warning={tell("lesson.change.warning")}
          onConfirm={() => void choose(waiting.name)}
          onClose={() => setWaiting(undefined)}
        />
      )}
      {removing && (
        <Confirm
          title={tell("lesson.remove")}
          warning={tell("lesson.remove.warning", { title: titleOf(removing) })}
          onConfirm={() => void remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </div>
  );
}

function Confirm(props: { title: string; warning: string; onConfirm: () => void; onClose: () => void }) {
  const { tell } = useTranslator();
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.warning}</p>
      <div class="controls">
        <Button tone="main" onClick={props.onConfirm}>
          {props.title}
        </Button>
        <Button onClick={props.onClose}>{tell("ui.cancel")}</Button>
      </div>
    </Dialog>
  );
}
