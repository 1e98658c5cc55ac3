import { useMemo, useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { CourseService } from "../gen/protos/courses_pb";
import type { RosterRow } from "../gen/protos/roster_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { CheckField, Form, SelectField, TextField } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import "./courses.css";
import { sectionHeadings, sectionsBy, suggestedCourse } from "./courses";
import { LONGEST_TITLE } from "./TitleForm";
import { announceNewGames } from "./useGames";

interface Props {
  rows: RosterRow[];
  lineOf: (row: RosterRow) => object;
  disabled: boolean;
  onMade: (people: number, games: number) => void;
}

/** For a class list with a column of sections: a game for each. */
export function SectionsOffer({ rows, lineOf, disabled, onMade }: Props) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const headings = useMemo(() => sectionHeadings(rows), [rows]);
  const [chosen, setChosen] = useState("");
  const [typed, setTyped] = useState<string>();
  const [skipped, setSkipped] = useState<string[]>([]);
  const heading = headings.includes(chosen) ? chosen : headings[0];
  if (!heading) return null;

  const sections = sectionsBy(heading, rows);
  const course = typed ?? suggestedCourse([...sections.keys()].filter(Boolean));
  const wanted = [...sections].filter(([title]) => !skipped.includes(title));
  const named = (title: string) => title || tell("courses.noSection");

  async function make() {
    const made = wanted.map(([title, people]) => ({ title: named(title), lines: people.map(lineOf) }));
    if (!(await run(CourseService.method.makeSections, { course, sections: made }))) return;
    announceNewGames();
    onMade(made.flatMap(({ lines }) => lines).length, made.length);
  }

  return (
    <Form class="stack sections-offer" onSubmit={make}>
      <h3>{tell("courses.offer", { count: sections.size })}</h3>
      <p>{tell("courses.offer.help")}</p>
      <div class="controls">
        {[...sections].map(([title, people]) => (
          <CheckField
            key={title}
            label={<bdi>{`${named(title)} (${people.length})`}</bdi>}
            value={!skipped.includes(title)}
            onChange={(on) => setSkipped(on ? skipped.filter((one) => one !== title) : [...skipped, title])}
          />
        ))}
      </div>
      <div class="fields">
        {headings.length > 1 && (
          <SelectField
            label={tell("courses.column")}
            options={headings.map((one) => [one, one])}
            value={heading}
            onChange={setChosen}
          />
        )}
        <TextField
          label={tell("courses.course")}
          required
          maxLength={LONGEST_TITLE}
          value={course}
          onChange={setTyped}
        />
        <Button submits tone="main" busy={busy} disabled={disabled || wanted.length === 0}>
          {tell("courses.make", { count: wanted.length })}
        </Button>
      </div>
      <RefusalAlert refusal={refusal} />
    </Form>
  );
}
