import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { newId } from "../actions/useCommand";
import { SectionsOffer } from "../courses/SectionsOffer";
import { useHttpRequest } from "../gateway/httpHooks";
import { RosterService, type RosterRow } from "../gen/protos/roster_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { CheckField, SelectField, type Option } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";

export interface EnrolmentProps {
  onBack: () => void;
  onEnrolled: (people: number, games?: number) => void;
}

interface Props extends EnrolmentProps {
  rows: RosterRow[];
  isAsking: boolean;
  isStale: boolean;
  /** Shows the people, given where each will sit. */
  children: (placeOf: (row: RosterRow) => string) => ComponentChildren;
}

const ANYWHERE = "*";

/** The names that were read, what is still to decide about them, and the button that enrols them. */
export function Enrolment({ rows, isAsking, isStale, children, onBack, onEnrolled }: Props) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [ticked, setTicked] = useState<boolean>();
  /** For each country that the game does not have: a table, or ANYWHERE. */
  const [instead, setInstead] = useState(new Map<string, string>());
  // A second tap, or another try after no answer, is the same command, so nobody is enrolled twice.
  const id = useMemo(newId, [rows, ticked, instead]);

  const people = new Map(room.playing.flatMap((one) => (one.bot ? [] : [[one.name.toLowerCase(), one]])));
  const listedAs = (row: RosterRow) => people.get(row.shown.toLowerCase());
  const known = rows.filter(listedAs).length;
  // Mostly the same names are a corrected list. Others are an addition, which must not cost the earlier ones.
  const replacing = ticked ?? known > rows.length / 2;
  const enrolled = rows.filter((row) => !(replacing && listedAs(row)?.joined));

  const unknown = [...new Set(enrolled.map((row) => row.unknownCountry).filter(Boolean))];
  const isOpen = (row: RosterRow) => unknown.includes(row.unknownCountry) && !instead.get(row.unknownCountry);
  const tableFor = (row: RosterRow) => (instead.get(row.unknownCountry) ?? row.country).replace(ANYWHERE, "");
  const isReady = !isAsking && !rows.some(isOpen);
  // Only at first, so that a choice in the grid leaves the focus where it is.
  const [wasReady] = useState(isReady);
  const tables: Option[] = [
    ["", tell("ui.choose")],
    [ANYWHERE, tell("ui.anyTable")],
    ...room.countryIds.map((id): Option => [id, table(id)]),
  ];

  function placeOf(row: RosterRow): string {
    if (!enrolled.includes(row)) return tell("seating.joined");
    if (isOpen(row)) return `${row.unknownCountry}?`;
    return tableFor(row) ? table(tableFor(row)) : "";
  }

  function lineOf(row: RosterRow) {
    const { name, shortName, details, group } = row;
    return { name, shortName, details, group, country: tableFor(row) };
  }

  async function enrol() {
    if (isStale) return;
    const roster = { lines: rows.map(lineOf), replace: replacing };
    if (await run(RosterService.method.enrolList, { id, roster })) onEnrolled(enrolled.length);
  }

  return (
    <>
      {unknown.map((name) => (
        <div key={name} class="warning">
          <SelectField
            label={tell("roster.unknown", { name, rows: rowsAsking(rows, name) })}
            options={tables}
            value={instead.get(name) ?? ""}
            onChange={(table) => setInstead(new Map(instead).set(name, table))}
          />
        </div>
      ))}
      <SectionsOffer rows={rows} lineOf={lineOf} disabled={!isReady || isStale} onMade={onEnrolled} />
      {children(placeOf)}
      {people.size > 0 && rows.length > 0 && (
        <CheckField label={tell("roster.replace")} value={replacing} onChange={setTicked} />
      )}
      {known > 0 && !replacing && <p class="note">{tell("roster.twice", { count: known })}</p>}
      <RefusalAlert refusal={refusal} />
      <div class="controls">
        <Button
          tone="main"
          focused={wasReady}
          busy={busy || isStale}
          disabled={!isReady}
          onClick={() => void enrol()}
        >
          {tell("roster.enrol", { count: enrolled.length })}
        </Button>
        <Button focused={!wasReady} onClick={onBack}>
          {tell("ui.cancel")}
        </Button>
      </div>
    </>
  );
}

function rowsAsking(rows: RosterRow[], country: string): string {
  return rows.flatMap(({ row, unknownCountry }) => (unknownCountry === country ? [row] : [])).join(", ");
}
