import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import "./awards.css";

const ICONS: Record<string, string> = { journeys: "🧳", stamps: "🛂", citizenships: "🎤", trades: "🤝" };

export function Awards() {
  const { awards } = useRoom().world;
  const { say, tell, players } = useWords();
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={say("ui.awards")}>
      {awards.map(({ kind, players: winners, count }) => (
        <li key={kind}>
          <span aria-hidden="true">{ICONS[kind] ?? "🏅"}</span>
          <small>{tell({ key: `ui.award.${kind}`, facts: { count } })}</small>
          <strong>{players(winners)}</strong>
        </li>
      ))}
    </ul>
  );
}
