import { useState } from "preact/hooks";
import { useHttpRequest } from "../../gateway/httpHooks";
import { LessonService, type Lesson } from "../../gen/protos/lessons_pb";
import { useTranslator } from "../../i18n/translator";
import { withMessages } from "../../i18n/WithMessages";
import { PRESENTABLE } from "../../presenter/presentable";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { Form, LinesField, SelectField, TextField, type Option } from "../../widgets/fields";
import { NumberField } from "../../widgets/numberFields";
import { RefusalAlert } from "../../widgets/RefusalAlert";
import { noteOn, wordsOf } from "./wording";

const LEVELS = ["beginner", "intermediate", "advanced"] as const;
const USUAL = ["rates", "nationalization", "inequality"];
// As in imonopoly/setup/lesson_keys.py.
const LONGEST_TITLE = 80;
const LONGEST_NOTE = 600;
const MOST_MINUTES = 1000n;

interface Props {
  /** The game's, from which hers begins. */
  lesson: Lesson | undefined;
  /** The titles of her own lessons. */
  taken: string[];
  onSaved: () => void;
  onClose: () => void;
}

/** Saves the game's set-up as a lesson, with her own aim and the debrief's order and notes. */
export const LessonEditor = withMessages(["debrief"], function Editor(props: Props) {
  const { lesson, taken, onSaved, onClose } = props;
  const translator = useTranslator();
  const { tell, say } = translator;
  const { run, busy, refusal } = useHttpRequest();
  const notesOn = (chart: string) => ({
    chart,
    ask: noteOn(lesson, chart, "ask", translator),
    listen: noteOn(lesson, chart, "listen", translator),
  });
  const [title, setTitle] = useState(lesson?.title ?? "");
  const [aim, setAim] = useState(wordsOf(lesson, "aim", translator));
  const [level, setLevel] = useState((lesson?.level ?? "") || LEVELS[0]);
  const [minutes, setMinutes] = useState(String((lesson?.minutes ?? 0) || 45));
  const [debrief, setDebrief] = useState(() =>
    (lesson?.debrief.length ? lesson.debrief.map(({ chart }) => chart) : USUAL).map(notesOn),
  );
  const nameOf = (chart: string) => say({ key: `debrief.tab.${chart}` });
  const unused = PRESENTABLE.filter((id) => !debrief.some(({ chart }) => chart === id));
  const edit = (at: number, change: { ask: string } | { listen: string }) =>
    setDebrief(debrief.map((notes, index) => (index === at ? { ...notes, ...change } : notes)));
  const swapWithEarlier = (at: number) =>
    setDebrief(
      debrief.map((notes, index) => debrief[index === at ? at - 1 : index === at - 1 ? at : index] ?? notes),
    );

  async function save() {
    const saved = { title, aim, level, minutes: Number(minutes), debrief };
    if (!(await run(LessonService.method.saveLesson, { lesson: saved }))) return;
    onSaved();
    onClose();
  }

  return (
    <Dialog title={tell("lesson.save")} onClose={onClose}>
      <Form class="stack lesson-editor" onSubmit={save}>
        <p class="faint">{tell("lesson.save.help")}</p>
        <TextField
          label={tell("lesson.field.title")}
          required
          maxLength={LONGEST_TITLE}
          value={title}
          onChange={setTitle}
        />
        {taken.some((other) => other.toLowerCase() === title.trim().toLowerCase()) && (
          <p class="note">{tell("lesson.save.replaces")}</p>
        )}
        <LinesField label={tell("lesson.field.aim")} maxLength={LONGEST_NOTE} value={aim} onChange={setAim} />
        <div class="lesson-basics">
          <NumberField
            label={tell("lesson.field.minutes")}
            most={MOST_MINUTES}
            value={minutes}
            onChange={setMinutes}
          />
          <SelectField
            label={tell("lesson.field.level")}
            options={LEVELS.map((id): Option => [id, tell(`lesson.level.${id}`)])}
            value={level}
            onChange={setLevel}
          />
        </div>
        <h3>{tell("lesson.field.debrief")}</h3>
        {debrief.map((notes, at) => (
          <fieldset key={notes.chart} class="stack">
            <legend>
              {at + 1} · {nameOf(notes.chart)}
            </legend>
            <LinesField
              label={tell("lesson.ask")}
              maxLength={LONGEST_NOTE}
              value={notes.ask}
              onChange={(ask) => edit(at, { ask })}
            />
            <LinesField
              label={tell("lesson.listen")}
              maxLength={LONGEST_NOTE}
              value={notes.listen}
              onChange={(listen) => edit(at, { listen })}
            />
            <div class="controls">
              <Button disabled={at === 0} onClick={() => swapWithEarlier(at)}>
                {tell("lesson.chart.earlier")}
              </Button>
              <Button tone="quiet" onClick={() => setDebrief(debrief.filter((other) => other !== notes))}>
                {tell("lesson.chart.leaveOut")}
              </Button>
            </div>
          </fieldset>
        ))}
        {unused.length > 0 && (
          <SelectField
            label={tell("lesson.chart.add")}
            options={[["", tell("ui.choose")], ...unused.map((id): Option => [id, nameOf(id)])]}
            value=""
            onChange={(chart) => chart && setDebrief([...debrief, notesOn(chart)])}
          />
        )}
        <RefusalAlert refusal={refusal} />
        <div class="controls">
          <Button submits tone="main" busy={busy}>
            {tell("lesson.save.confirm")}
          </Button>
          <Button onClick={onClose}>{tell("ui.cancel")}</Button>
        </div>
      </Form>
    </Dialog>
  );
});
