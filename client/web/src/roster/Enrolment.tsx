import { useState } from "preact/hooks";
import type { ControlProps } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import type { RosterRow } from "../gen/protos/roster_pb";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { CheckField, SelectField, type Option } from "../widgets/fields";
import { useWords } from "../words/words";

export interface EnrolmentProps extends ControlProps {
  onBack: () => void;
  onEnrolled: (count: number) => void;
}

const ANYWHERE = "*";

/** The names that were read, what is still to decide about them, and the button that enrols them. */
export function Enrolment({ action, rows, onBack, onEnrolled }: EnrolmentProps & { rows: RosterRow[] }) {
  const room = useRoom();
  const { say, flagged } = useWords();
  const { send, busy } = useCommand(action);
  const [ticked, setTicked] = useState<boolean>();
  /** For each country that the game does not have: a table, or ANYWHERE. */
  const [instead, setInstead] = useState(new Map<string, string>());

  const people = new Map(room.playing.flatMap((one) => (one.bot ? [] : [[one.name.toLowerCase(), one]])));
  const listedAs = (row: RosterRow) => people.get(row.shown.toLowerCase());
  const known = rows.filter(listedAs).length;
  // Mostly the same names are a corrected list. Others are an addition, which must not cost the earlier ones.
  const replacing = ticked ?? known > rows.length / 2;
  const enrolled = rows.filter((row) => !(replacing && listedAs(row)?.joined));

  const unknown = [...new Set(enrolled.map((row) => row.unknownCountry).filter(Boolean))];
  const isOpen = (row: RosterRow) => unknown.includes(row.unknownCountry) && !instead.get(row.unknownCountry);
  const tableFor = (row: RosterRow) => (instead.get(row.unknownCountry) ?? row.country).replace(ANYWHERE, "");
  const isReady = !rows.some(isOpen);
  const tables: Option[] = [
    ["", say("ui.choose")],
    [ANYWHERE, say("ui.anyTable")],
    ...room.countryIds.map((id): Option => [id, flagged(id)]),
  ];

  function placeOf(row: RosterRow): string {
    if (!enrolled.includes(row)) return say("seating.joined");
    if (isOpen(row)) return `${row.unknownCountry}?`;
    return tableFor(row) ? flagged(tableFor(row)) : "–";
  }

  async function enrol() {
    const lines = enrolled.map((row) => ({ name: row.name, country: tableFor(row) }));
    if (await send({ kind: { case: "enrolRoster", value: { lines, replace: replacing } } }))
      onEnrolled(lines.length);
  }

  return (
    <>
      {unknown.map((name) => (
        <div key={name} class="warning">
          <SelectField
            label={say("roster.unknown", { name, rows: rowsAsking(rows, name) })}
            options={tables}
            value={instead.get(name) ?? ""}
            onChange={(table) => setInstead(new Map(instead).set(name, table))}
          />
        </div>
      ))}
      <div class="roster-rows" role="group" aria-label={say("roster.preview")} tabIndex={0}>
        <table class="ranking">
          <thead>
            <tr>
              <th>{say("roster.row")}</th>
              <th>{say("ui.name")}</th>
              <th>{say("ui.table")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index} class={isOpen(row) ? "undecided" : ""}>
                <td class="faint">{row.row}</td>
                <td>
                  <bdi>{row.shown}</bdi>
                </td>
                <td>{placeOf(row)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {people.size > 0 && <CheckField label={say("roster.replace")} value={replacing} onChange={setTicked} />}
      {known > 0 && !replacing && <p class="note">{say("roster.twice", { count: known })}</p>}
      <div class="controls">
        <Button tone="main" focused={isReady} busy={busy} disabled={!isReady} onClick={() => void enrol()}>
          {say("roster.enrol", { count: enrolled.length })}
        </Button>
        <Button focused={!isReady} onClick={onBack}>
          {say("ui.cancel")}
        </Button>
      </div>
    </>
  );
}

function rowsAsking(rows: RosterRow[], country: string): string {
  return rows.flatMap(({ row, unknownCountry }) => (unknownCountry === country ? [row] : [])).join(", ");
}
