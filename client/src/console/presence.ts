import type { PlayerView } from "../gen/protos/views_pb";
import type { Words } from "../i18n/translator";
import type { Room } from "../room/room";

export function isOffline(room: Room, player: string): boolean {
  return room.console.absences.some((absence) => absence.player === player);
}

/** Whatever is unusual about a seat, such as "Offline · A bot stands in". */
export function remarksOn(player: PlayerView, room: Room, { say, tell }: Words): string {
  if (player.removed) return say("ui.status.removed");
  return [
    player.status !== "playing" && tell({ key: `ui.status.${player.status}` }),
    player.bot && say("ui.status.bot"),
    player.phoneless && say("ui.presence.noPhone"),
    isOffline(room, player.id) && say("ui.presence.offline"),
    player.standIn && say("ui.presence.standIn"),
    room.isInTransit(player) && say("ui.presence.inTransit"),
    player.boundFor && say("ui.seat.boundFor", { country: player.boundFor }),
  ]
    .filter(Boolean)
    .join(" · ");
}
