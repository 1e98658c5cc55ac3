import type { JournalEntry } from "../../gen/protos/debrief_pb";
import { useWords } from "../../i18n/translator";
import { useNumbers } from "../numbers";

export function Journal({ entries }: { entries: JournalEntry[] }) {
  const { say, tell, player, square, money } = useWords();
  const { exact, time } = useNumbers();
  const details = (entry: JournalEntry) =>
    [
      entry.square === undefined ? "" : square(entry.square, entry.country),
      entry.other && player(entry.other),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <table class="journal">
      <thead>
        <tr>
          <th scope="col">{say("debrief.journal.time")}</th>
          <th scope="col">{say("debrief.what")}</th>
          <th scope="col">{say("debrief.asset.cash")}</th>
          <th scope="col">± {say("debrief.statement.netWorth")}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, n) => (
          <tr key={n}>
            <td>{time(entry.seconds)}</td>
            <td>
              {tell({ key: `debrief.kind.${entry.kind}`, facts: { country: entry.country } })}{" "}
              <small>{details(entry)}</small>
            </td>
            <td>{entry.cash !== 0n && (entry.cash > 0 ? "+" : "") + money(entry.cash, entry.country)}</td>
            <td>{entry.gain !== 0 && exact(entry.gain, "+")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
