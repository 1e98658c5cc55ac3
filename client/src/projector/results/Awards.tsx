import trades from "icon:handshake-fill";
import medal from "icon:medal-fill";
import citizenships from "icon:microphone-stage-fill";
import stamps from "icon:stamp-fill";
import journeys from "icon:suitcase-fill";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fitted } from "../Fitted";
import "./awards.css";

const ICONS: Record<string, string> = { journeys, stamps, citizenships, trades };

export function Awards() {
  const { awards } = useRoom().world;
  const { tell, say, players } = useTranslator();
  if (awards.length === 0) return null;
  return (
    <ul class="awards" aria-label={tell("ui.awards")}>
      {awards.map(({ kind, players: winners, count }) => (
        <li key={kind}>
          <span>
            <Icon path={ICONS[kind] ?? medal} />
          </span>
          <Fitted>
            <small>{say({ key: `ui.award.${kind}`, facts: { count } })}</small>
            <strong>{players(winners)}</strong>
          </Fitted>
        </li>
      ))}
    </ul>
  );
}
