import { useRef, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { LinesField } from "../widgets/fields";
import "./roster.css";
import { RosterPreview } from "./RosterPreview";
import { useDroppedFile } from "./useDroppedFile";

/** Before the start: takes a class list, pasted or as a file, and previews it before anybody is enrolled. */
export function RosterImport({ pasted, onPaste }: { pasted: string; onPaste: (names: string) => void }) {
  const [enrolling] = useRoom().offered({ kind: "enrolRoster" });
  const { tell } = useTranslator();
  const [given, setGiven] = useState<{ list: Blob; key: symbol }>();
  const [enrolled, setEnrolled] = useState<{ count: number; games: number }>();
  const chooser = useRef<HTMLInputElement>(null);
  function preview(list: Blob | undefined) {
    setEnrolled(undefined);
    setGiven(list && { list, key: Symbol() });
  }
  const hovering = useDroppedFile(preview);
  if (!enrolling) return null;

  function done(count: number, games = 0) {
    setGiven(undefined);
    onPaste("");
    setEnrolled({ count, games });
  }

  return (
    <div class="roster-import" data-hovering={hovering}>
      <Card title={tell("roster.title")}>
        {given ? (
          <RosterPreview
            key={given.key}
            list={given.list}
            onBack={() => preview(undefined)}
            onEnrolled={done}
          />
        ) : (
          <>
            <p class="faint">{tell("roster.help")}</p>
            <LinesField label={tell("roster.paste")} value={pasted} onChange={onPaste} />
            <div class="controls">
              <Button disabled={!pasted.trim()} onClick={() => preview(new Blob([pasted]))}>
                {tell("roster.preview")}
              </Button>
              <Button onClick={() => chooser.current?.click()}>{tell("roster.choose")}</Button>
              <input ref={chooser} type="file" hidden onChange={(e) => preview(e.currentTarget.files?.[0])} />
            </div>
          </>
        )}
        <p role="status">{enrolled && tell(enrolled.games ? "courses.made" : "roster.enrolled", enrolled)}</p>
      </Card>
    </div>
  );
}
