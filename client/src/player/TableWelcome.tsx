import { useCountryLook } from "../design/countryLook";
import { Flag } from "../design/Flag";
import type { PlayerView } from "../gen/protos/views_pb";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { Seascape } from "../join/Seascape";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { Token } from "../widgets/Token";

/** In the lobby: the poster of the country to which a player must walk, and who sits there. */
export function TableWelcome({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const country = tableOf(me);
  const seated = room.playersAt(country).map(({ id }) => id);
  const company = seated.filter((id) => id !== me.id);
  return (
    <div class="poster of-country country" style={useCountryLook(country)}>
      <LanguagePicker />
      <p class="poster-lead">{tell("ui.lobby.welcome", { player: me.id })}</p>
      <h1>{tell("ui.lobby.table", { country })}</h1>
      <Seascape>
        <Flag country={country} />
      </Seascape>
      <div class="poster-foot night">
        <div class="poster-tokens">
          {seated.map((id) => (
            <Token key={id} player={id} />
          ))}
        </div>
        {company.length > 0 && <p>{tell("ui.lobby.company", { players: company.join() })}</p>}
        <p class="faint">{tell(me.remote ? "ui.lobby.wait.remote" : "ui.lobby.wait")}</p>
      </div>
    </div>
  );
}
