import { CHOICES, type Choices } from "../../debrief/choices";
import type { RecordedGame } from "../recording/recordedGame";

export type Face = "replay" | "debrief";

/** Where one is looking: at a table, at whichever table a player is, or with neither at the world. */
export interface View {
  table: string;
  player: string;
}

export const WHOLE_WORLD: View = { table: "", player: "" };

/** All that a link says of the page. It never holds a key. */
export interface PageState extends View {
  game: string;
  face: Face;
  seq: number;
  /** The debrief's. A link to the replay leaves them out. */
  choices: Choices;
}

/** Whatever the game does not have is ignored. With no moment, a game that goes on opens at its latest. */
export function stateInQuery(query: URLSearchParams, recordedGame: RecordedGame, game: string): PageState {
  const { log, finalRoom, recording } = recordedGame;
  const asked = (name: string) => query.get(name) ?? "";
  const bookmarked = recording.highlights.find(
    ({ bookmark }) => bookmark && String(bookmark) === asked("bookmark"),
  );
  const at = /^\d+$/.test(asked("at")) ? Number(asked("at")) : undefined;
  const player = finalRoom.player(asked("player"))?.id ?? "";
  return {
    game,
    face: asked("face") === "debrief" ? "debrief" : "replay",
    seq: log.clamp(at ?? bookmarked?.seq ?? (recordedGame.ended ? recordedGame.start : log.length)),
    table: player ? "" : (finalRoom.country(asked("table"))?.id ?? ""),
    player,
    choices: Object.fromEntries(CHOICES.map((name) => [name, asked(name)])),
  };
}

/** Relative, so that it is as good in an exported file as on a server. */
export function linkTo({ game, face, seq, table, player, choices }: PageState): string {
  const parts = { game, ...(face === "debrief" && { face, ...choices }), at: String(seq), table, player };
  return `?${new URLSearchParams(Object.entries(parts).filter(([, value]) => value)).toString()}`;
}
