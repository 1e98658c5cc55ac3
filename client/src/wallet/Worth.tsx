import downIcon from "icon:caret-down-fill";
import upIcon from "icon:caret-up-fill";
import { useState } from "preact/hooks";
import { Counter } from "../design/Counter";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceStorage";
import { useTimeout } from "../widgets/useTimeout";
import { changeOver, trendLine, withWorth } from "./trend";
import "./wallet.css";

/** Money that is crossing a border is missing for a moment, which is no trend. */
const SETTLED_MS = 1_000;

/** The latest worths that this device has seen for its player. */
function useWorths(player: string): number[] {
  const room = useRoom();
  const owner = `${room.world.game} ${player}`;
  const worth = Number(room.netWorth(player));
  const [worths, setWorths] = useState(() => {
    const [whose, ...kept] = recall("worths")?.split("\n") ?? [];
    return whose === owner ? kept.map(Number) : [];
  });

  function note() {
    const noted = withWorth(worths, worth);
    remember("worths", [owner, ...noted].join("\n"));
    setWorths(noted);
  }

  // The first is what the others are measured by, and comes with the starting cash.
  useTimeout(note, worths.length > 0 ? SETTLED_MS : worth ? 0 : undefined, worth);
  return withWorth(worths, worth);
}

/** A player's net worth, and which way it has gone of late. */
export function Worth({ player }: { player: string }) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const country = room.firstCountry;
  const worths = useWorths(player);
  const change = changeOver(worths);
  const way = change > 0 ? "up" : change < 0 ? "down" : "level";
  return (
    <div class={`worth ${way}`} role="group" aria-label={tell("ui.wallet.netWorth")}>
      <small aria-hidden="true">{tell("ui.worth")}</small>
      <span>
        <Counter amount={room.netWorth(player)} format={(sum) => money(sum, country)} />
        <span role="img" aria-label={tell(`ui.worth.${way}`, { country, amount: Math.abs(change) })}>
          <svg class="trend" viewBox="-6 -6 112 52" aria-hidden="true">
            <polyline points={trendLine(worths, 100, 40)} />
          </svg>
          {way !== "level" && <Icon path={way === "up" ? upIcon : downIcon} />}
        </span>
      </span>
    </div>
  );
}
