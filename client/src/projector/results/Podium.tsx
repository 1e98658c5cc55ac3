import crown from "icon:crown-fill";
import robot from "icon:robot-fill";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import type { Placed } from "../../news/leaders";
import { Sketch } from "../../passport/Sketch";
import { useDrawings } from "../../passport/useDrawings";
import { useRoom } from "../../room/context";
import { Token } from "../../widgets/Token";
import { Fitted } from "../Fitted";

export function Podium({ places, isRevealed }: { places: Placed[]; isRevealed: (rank: number) => boolean }) {
  const room = useRoom();
  const { tell, money, player } = useTranslator();
  return (
    <section class="podium" aria-label={tell("ui.podium.players")}>
      <ol>
        {places.map(({ id, rank, worth }, index) => (
          // The first stands in the middle, and the others to the left and the right by turns.
          <li
            key={id}
            class={isRevealed(rank) ? "revealed" : undefined}
            data-rank={rank}
            style={{ order: String(index % 2 ? -index : index), "--rank": String(rank) }}
          >
            <span class="podium-figure" aria-hidden="true">
              {rank === 1 && <Icon path={crown} />}
              <Face player={id} />
            </span>
            <Fitted class="podium-name">
              <bdi>{player(id)}</bdi>
              {room.player(id)?.hadStandIn && (
                <span role="img" aria-label={tell("ui.standings.byBot")}>
                  <Icon path={robot} />
                </span>
              )}
            </Fitted>
            <div class="podium-step">
              <strong>{rank}</strong>
              <Fitted>{money(worth, room.firstCountry)}</Fitted>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The portrait in a player's passport, or else their token. */
function Face({ player }: { player: string }) {
  const { tell } = useTranslator();
  const strokes = useDrawings(player)?.portrait?.strokes;
  return strokes?.length ? (
    <Sketch label={tell("ui.passport.portrait")} strokes={strokes} />
  ) : (
    <Token player={player} />
  );
}
