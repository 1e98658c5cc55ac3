import { useId, useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { CourseService } from "../gen/protos/courses_pb";
import type { ShelvedGame } from "../gen/protos/lobby_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Field, Form, TextField } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";

export const LONGEST_TITLE = 80;

interface Props {
  game: ShelvedGame;
  /** Those that there are, to be suggested. */
  courses: string[];
  onSaved: () => void;
}

export function TitleForm({ game, courses, onSaved }: Props) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [title, setTitle] = useState(game.title);
  const [course, setCourse] = useState(game.course);
  const suggestions = useId();

  async function save() {
    if (await run(CourseService.method.titleGame, { game: game.name, title, course })) onSaved();
  }

  return (
    <Form class="fields whole-row" onSubmit={save}>
      <TextField label={tell("courses.title")} maxLength={LONGEST_TITLE} value={title} onChange={setTitle} />
      <Field label={tell("courses.course")}>
        {(ids) => (
          <input
            {...ids}
            list={suggestions}
            maxLength={LONGEST_TITLE}
            value={course}
            onInput={(event) => setCourse(event.currentTarget.value)}
          />
        )}
      </Field>
      <datalist id={suggestions}>
        {courses.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      <Button submits busy={busy} disabled={title === game.title && course === game.course}>
        {tell("courses.saveTitle")}
      </Button>
      <RefusalAlert refusal={refusal} />
    </Form>
  );
}
