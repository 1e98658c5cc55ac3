import { useEffect, useRef, useState } from "preact/hooks";
import type { Choices } from "../../debrief/choices";
import { usePlayback } from "../playback/usePlayback";
import type { RecordedGame } from "../recording/recordedGame";
import { linkTo, stateInQuery, type PageState } from "./pageState";

/** Browsers limit how often the address may change. */
const ADDRESS_WAITS_MS = 350;

/** What is shown, kept in step with the address. Another face or another chart is a page that Back returns from. */
export function usePageState(recordedGame: RecordedGame, game: string) {
  const [look, setLook] = useState(() => stateInAddress(recordedGame, game));
  const playback = usePlayback(recordedGame, look.seq);
  const here: PageState = { ...look, game, seq: playback.seq };
  const link = linkTo(here);

  function show(state: PageState) {
    setLook(state);
    playback.stopAt(state.seq);
  }

  function go(state: PageState) {
    if (state.face !== here.face || state.choices.chart !== here.choices.chart) {
      write("replaceState", here);
      write("pushState", state);
    } else if (state.choices !== here.choices) write("replaceState", state);
    show(state);
  }

  const latest = useRef({ here, show });
  latest.current = { here, show };
  useEffect(() => {
    const timer = setTimeout(() => write("replaceState", latest.current.here), ADDRESS_WAITS_MS);
    return () => clearTimeout(timer);
  }, [link]);
  useEffect(() => {
    const follow = () => latest.current.show(stateInAddress(recordedGame, game));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [recordedGame, game]);

  return { here, playback, go, setLook };
}

/** While the replay is shown, only the history's entry knows which chart is behind the other tab. */
function stateInAddress(recordedGame: RecordedGame, game: string): PageState {
  const state = stateInQuery(new URLSearchParams(location.search), recordedGame, game);
  return { ...state, choices: (history.state as Choices | null) ?? state.choices };
}

function write(how: "pushState" | "replaceState", state: PageState) {
  history[how](state.choices, "", linkTo(state));
}
