import { useState } from "preact/hooks";
import { useTranslator } from "../../i18n/translator";
import { Invitation } from "../../lobby/Invitation";
import { useRoom } from "../../room/context";
import { PlayerName } from "../../widgets/Token";
import { Fitted } from "../Fitted";
import "./lobby.css";
import { RulesSlideshow } from "./RulesSlideshow";

/** More could not be read. The newest come first, so everyone sees their own name appear. */
const NAMES_DRAWN = 40;

/** Before the start: how to join, who has come, and what they are in for. */
export function LobbyView() {
  const { tell } = useTranslator();
  const here = useRoom().world.players.filter(({ joined, bot }) => joined || bot);
  const title =
    here.length > 0 ? tell("ui.gathering.count", { count: here.length }) : tell("ui.gathering.nobody");
  return (
    <div class="lobby-view sunburst">
      <Invitation />
      <RulesSlideshow />
      <section class="joined-players" aria-label={title}>
        <h2>{title}</h2>
        <Fitted>
          <ul>
            {useNewestFirst(here.map(({ id }) => id))
              .slice(0, NAMES_DRAWN)
              .map((id) => (
                <li key={id}>
                  <PlayerName player={id} />
                </li>
              ))}
          </ul>
        </Fitted>
      </section>
    </div>
  );
}

/** Those on a roster come in any order, which only this screen has seen. */
function useNewestFirst(players: string[]): string[] {
  const [seen] = useState(() => new Set<string>());
  for (const player of players) seen.add(player);
  return [...seen].filter((player) => players.includes(player)).reverse();
}
