import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import "./awards.css";

const ICONS: Record<string, string> = { journeys: "🧳", stamps: "🛂", citizenships: "🎤", trades: "🤝" };

export function Awards() {
  const { awards } = useRoom().world;
  const { tell, say, players } = useTranslator();
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={tell("ui.awards")}>
      {awards.map(({ kind, players: winners, count }) => (
        <li key={kind}>
          <span aria-hidden="true">{ICONS[kind] ?? "🏅"}</span>
          <small>{say({ key: `ui.award.${kind}`, facts: { count } })}</small>
          <strong>{players(winners)}</strong>
        </li>
      ))}
    </ul>
  );
}
