import { useState } from "preact/hooks";
import type { Remark } from "../gen/protos/roster_pb";
import { Button } from "../widgets/Button";
import { CheckField, SelectField, type Option } from "../widgets/fields";
import { useWords } from "../words/words";
import { Enrolment, type EnrolmentProps } from "./Enrolment";
import { useReading } from "./useReading";

/** How a list was read, and the ways to have it read otherwise. */
export function RosterPreview({ list, ...enrolment }: EnrolmentProps & { list: Blob }) {
  const { say, tell } = useWords();
  const [sheet, setSheet] = useState("");
  const [turned, setTurned] = useState(false);
  const reading = useReading(list, sheet, turned);
  if (!reading) return <p class="faint">{say("roster.reading")}</p>;

  const { problem, rows, notes, sheets } = reading;
  const unchosen: Option[] = reading.sheet ? [] : [["", say("ui.choose")]];

  /** The sentences are written to follow a file's name in a terminal, or a row's number here. */
  function remarked({ row, sentence }: Remark): string {
    const remark = sentence ? tell(sentence) : "";
    return row ? say("roster.atRow", { row, remark }) : remark.charAt(0).toUpperCase() + remark.slice(1);
  }

  return (
    <>
      {problem && (
        <p class="warning" role="alert">
          {remarked(problem)}
        </p>
      )}
      {sheets.length > 0 && (
        <SelectField
          label={say("roster.sheet")}
          options={[...unchosen, ...sheets.map((name): Option => [name, name])]}
          value={reading.sheet}
          onChange={setSheet}
        />
      )}
      {notes.length > 0 && (
        <ul class="note roster-notes" tabIndex={0}>
          {notes.map((note, index) => (
            <li key={index}>{remarked(note)}</li>
          ))}
        </ul>
      )}
      {reading.namesCanTurn && <CheckField label={say("roster.turn")} value={turned} onChange={setTurned} />}
      {problem ? (
        <div class="controls">
          <Button focused onClick={enrolment.onBack}>
            {say("ui.cancel")}
          </Button>
        </div>
      ) : (
        <Enrolment rows={rows} {...enrolment} />
      )}
    </>
  );
}
