import type { JournalEntry } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { useNumbers } from "../numbers";

export function Journal({ entries }: { entries: JournalEntry[] }) {
  const { tell, say, player, square, money } = useTranslator();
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
          <th scope="col">{tell("debrief.journal.time")}</th>
          <th scope="col">{tell("debrief.what")}</th>
          <th scope="col">{tell("debrief.asset.cash")}</th>
          <th scope="col">± {tell("debrief.statement.netWorth")}</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, n) => (
          <tr key={n}>
            <td>{time(entry.seconds)}</td>
            <td>
              {say({ key: `debrief.kind.${entry.kind}`, facts: { country: entry.country } })}{" "}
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
