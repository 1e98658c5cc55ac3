import { useState } from "preact/hooks";
import type { ControlProps } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import type { Remark, RosterRow } from "../gen/protos/roster_pb";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { CheckField, SelectField, type Option } from "../widgets/fields";
import { useWords } from "../words/words";
import { useReading } from "./useReading";

interface Props extends ControlProps {
  list: Blob;
  onBack: () => void;
  onEnrolled: (count: number) => void;
}

const ANYWHERE = "*";

export function RosterPreview({ action, list, onBack, onEnrolled }: Props) {
  const room = useRoom();
  const { say, tell, flagged } = useWords();
  const { send, busy } = useCommand(action);
  const [sheet, setSheet] = useState("");
  const [turned, setTurned] = useState(false);
  const [replacing, setReplacing] = useState(true);
  /** For each country that the game does not have: a table, or ANYWHERE. */
  const [instead, setInstead] = useState(new Map<string, string>());
  const reading = useReading(list, sheet, turned);
  if (!reading) return <p class="faint">{say("roster.reading")}</p>;

  const { problem, rows, notes, sheets } = reading;
  const untaken = room.world.phase === "lobby" ? room.playing.filter((player) => !player.joined).length : 0;
  const unknown = [...new Set(rows.map((row) => row.unknownCountry).filter(Boolean))];
  const tableFor = (row: RosterRow) => (instead.get(row.unknownCountry) ?? row.country).replace(ANYWHERE, "");
  const isOpen = (row: RosterRow) => Boolean(row.unknownCountry) && !instead.get(row.unknownCountry);
  const tables: Option[] = [
    ["", say("ui.choose")],
    [ANYWHERE, say("ui.anyTable")],
    ...room.countryIds.map((id): Option => [id, flagged(id)]),
  ];

  /** The sentences are written to follow a file's name in a terminal, or a row's number here. */
  function remarked({ row, sentence }: Remark): string {
    const remark = sentence ? tell(sentence) : "";
    return row ? say("roster.atRow", { row, remark }) : remark.charAt(0).toUpperCase() + remark.slice(1);
  }

  async function enrol() {
    const lines = rows.map((row) => ({ name: row.name, country: tableFor(row) }));
    const value = { lines, replace: replacing && untaken > 0 };
    if (await send({ kind: { case: "enrolRoster", value } })) onEnrolled(lines.length);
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
          options={[...(reading.sheet ? [] : tables.slice(0, 1)), ...sheets.map((s): Option => [s, s])]}
          value={reading.sheet}
          onChange={setSheet}
        />
      )}
      {notes.length > 0 && (
        <ul class="note">
          {notes.map((note, index) => (
            <li key={index}>{remarked(note)}</li>
          ))}
        </ul>
      )}
      {reading.namesCanTurn && <CheckField label={say("roster.turn")} value={turned} onChange={setTurned} />}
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
      {rows.length > 0 && (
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
                <tr key={index} aria-current={isOpen(row)}>
                  <td class="faint">{row.row}</td>
                  <td>
                    <bdi>{row.shown}</bdi>
                  </td>
                  <td>
                    {isOpen(row) ? `${row.unknownCountry}?` : tableFor(row) ? flagged(tableFor(row)) : "–"}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {rows.length > 0 && untaken > 0 && (
        <CheckField
          label={say("roster.replace", { count: untaken })}
          value={replacing}
          onChange={setReplacing}
        />
      )}
      <div class="controls">
        {rows.length > 0 && (
          <Button tone="main" focused busy={busy} disabled={rows.some(isOpen)} onClick={() => void enrol()}>
            {say("roster.enrol", { count: rows.length })}
          </Button>
        )}
        <Button focused={rows.length === 0} onClick={onBack}>
          {say("ui.cancel")}
        </Button>
      </div>
    </>
  );
}

function rowsAsking(rows: RosterRow[], country: string): string {
  return rows.flatMap(({ row, unknownCountry }) => (unknownCountry === country ? [row] : [])).join(", ");
}
