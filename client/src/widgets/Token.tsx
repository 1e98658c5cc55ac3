import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { lettersOf } from "./letters";

/** Stepping by the golden angle keeps any number of players' hues apart. */
const HUE_STEP = 137.5;

export function usePlayerColour(player: string): string {
  const index = useRoom().world.players.findIndex(({ id }) => id === player);
  const hue = (210 + index * HUE_STEP) % 360;
  // Yellows and greens look lighter, and must be darker for white initials to be read on them.
  return `hsl(${hue} 70% ${hue > 20 && hue < 205 ? 27 : 40}%)`;
}

/** "Ada Lovelace" is "AL", "Ada" is "Ad", and "Bot 12" and "Ada (2)" keep their numbers. */
export function initials(name: string): string {
  const [first = [], ...others] = name.split(/\s+/).map(lettersOf);
  const number = /(\d{1,2})\)?$/.exec(name)?.[1];
  if (number?.length === 2) return number;
  return (first[0] ?? "") + (number ?? others.at(-1)?.[0] ?? first[1] ?? "");
}

/** A player's piece. It bears initials, so that colour is never the only sign. */
export function Token({ player, mark = "" }: { player: string; mark?: string }) {
  const name = useTranslator().player(player);
  return (
    <span
      class={`token ${mark}`}
      style={{ background: usePlayerColour(player) }}
      title={name}
      aria-hidden="true"
    >
      {initials(name)}
    </span>
  );
}

export function PlayerName({ player }: { player: string }) {
  return (
    <span class="player-name">
      <Token player={player} />
      <bdi>{useTranslator().player(player)}</bdi>
    </span>
  );
}
