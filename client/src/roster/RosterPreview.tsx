import { useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { Fold } from "../widgets/Card";
import type { Choices } from "./choices";
import { Enrolment, type EnrolmentProps } from "./Enrolment";
import { FileChoices } from "./FileChoices";
import { Question, useRemark } from "./Question";
import { RosterGrid } from "./RosterGrid";
import { useReading } from "./useReading";

/** How a list was read, and the ways to have it read otherwise. */
export function RosterPreview({ list, ...enrolment }: EnrolmentProps & { list: Blob }) {
  const { tell } = useTranslator();
  const remarked = useRemark();
  const [choices, onChoose] = useState<Choices>({});
  const { reading, isStale } = useReading(list, choices);
  if (!reading) return <p class="faint">{tell("roster.reading")}</p>;

  const { problem, rows, notes, grid } = reading;
  const choosing = { reading, choices, onChoose };

  return (
    <>
      {problem && <Question problem={problem} {...choosing} />}
      <FileChoices {...choosing} />
      <Enrolment rows={rows} isAsking={problem !== undefined} isStale={isStale} {...enrolment}>
        {(placeOf) => (
          <>
            {grid.length > 0 && <RosterGrid placeOf={placeOf} {...choosing} />}
            {notes.length > 0 && (
              <Fold title={tell("roster.notes", { count: notes.length })}>
                <ul class="roster-notes" tabIndex={0}>
                  {notes.map((note, index) => (
                    <li key={index}>{remarked(note)}</li>
                  ))}
                </ul>
              </Fold>
            )}
          </>
        )}
      </Enrolment>
    </>
  );
}
