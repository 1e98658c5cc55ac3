import type { Figures } from "../debrief/charts/figures";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { leadersAmong } from "./leaders";

/** For a chart of wealth, which is projected. With private ranks, all but the leaders go by their final place. */
export function useRankedName({ timeline, ranking }: Figures): (player: string) => string {
  const room = useRoom();
  const { tell, player } = useTranslator();
  if (!room.settings.privateRanks) return player;
  // A shared screen is sent only the leaders' standings, so its debrief brings the ranking along.
  const ranked =
    (ranking.length > 0 ? ranking : undefined) ??
    room.world.standings?.players.map((line) => line.player) ??
    [...timeline.players]
      .sort((one, other) => (other.values.at(-1) ?? 0) - (one.values.at(-1) ?? 0))
      .map(({ id }) => id);
  return (id) => {
    const rank = ranked.indexOf(id) + 1 || ranked.length + 1;
    return rank <= leadersAmong(ranked.length, room) ? player(id) : tell("debrief.unnamed", { rank });
  };
}
