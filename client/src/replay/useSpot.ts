import { useEffect, useRef, useState } from "preact/hooks";
import type { Choices } from "../debrief/choices";
import { linkTo, spotIn, type Spot } from "./address";
import type { Film } from "./film";
import { usePlayback } from "./usePlayback";

/** Browsers limit how often the address may change. */
const ADDRESS_WAITS_MS = 350;

/** What is shown, kept in step with the address. Another face or another chart is a page that Back returns from. */
export function useSpot(film: Film, game: string) {
  const [look, setLook] = useState(() => spotInAddress(film, game));
  const playback = usePlayback(film, look.seq);
  const here: Spot = { ...look, game, seq: playback.seq };
  const link = linkTo(here);

  function show(spot: Spot) {
    setLook(spot);
    playback.stopAt(spot.seq);
  }

  function go(spot: Spot) {
    if (spot.face !== here.face || spot.choices.chart !== here.choices.chart) {
      write("replaceState", here);
      write("pushState", spot);
    } else if (spot.choices !== here.choices) write("replaceState", spot);
    show(spot);
  }

  const latest = useRef({ here, show });
  latest.current = { here, show };
  useEffect(() => {
    const timer = setTimeout(() => write("replaceState", latest.current.here), ADDRESS_WAITS_MS);
    return () => clearTimeout(timer);
  }, [link]);
  useEffect(() => {
    const follow = () => latest.current.show(spotInAddress(film, game));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [film, game]);

  return { here, playback, go, setLook };
}

/** While the replay is shown, only the history's entry knows which chart is behind the other tab. */
function spotInAddress(film: Film, game: string): Spot {
  const spot = spotIn(new URLSearchParams(location.search), film, game);
  return { ...spot, choices: (history.state as Choices | null) ?? spot.choices };
}

function write(how: "pushState" | "replaceState", spot: Spot) {
  history[how](spot.choices, "", linkTo(spot));
}
