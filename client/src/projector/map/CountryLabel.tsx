import { useCountryLook } from "../../design/countryLook";
import { Flag } from "../../design/Flag";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { notableRuleSet } from "../../rules/localRules";
import { Token } from "../../widgets/Token";
import { Fitted } from "../Fitted";
import { bareName, numberOf } from "../tableNames";
import { statusOf } from "../tableStatus";
import type { Box } from "./geometry";

const TOKENS_DRAWN = 7;

/** A country's name, its crowd, and what is going on there. */
export function CountryLabel({ country, box: { x, y, width, height } }: { country: string; box: Box }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const crowd = room.playersAt(country);
  const status = statusOf(room.nation(country));
  const ruleSet = notableRuleSet(country, room, translator);
  const place = {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  };

  return (
    <li class="map-country country" style={{ ...useCountryLook(country), ...place }}>
      <div class="map-country-name patterned">
        {room.settings.tableNumbers && <b>{numberOf(room, country)}</b>}
        <Flag country={country} />
        <Fitted>
          <h2>{bareName(room, translator, country)}</h2>
        </Fitted>
      </div>
      <p class="crowd" role="img" aria-label={tell("ui.map.crowd", { count: crowd.length })}>
        {crowd.slice(-TOKENS_DRAWN).map(({ id }) => (
          <Token key={id} player={id} />
        ))}
        <b>{crowd.length}</b>
      </p>
      {status ? (
        <Fitted key={status.key} class={`map-country-sign country-status ${status.tone}`}>
          <Icon path={status.icon} /> {tell(status.key)}
        </Fitted>
      ) : (
        ruleSet && <Fitted class="map-country-sign country-status past">{ruleSet}</Fitted>
      )}
    </li>
  );
}
