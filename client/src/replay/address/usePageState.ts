import { useState } from "preact/hooks";
import type { Choices } from "../../debrief/choices";
import { useTimeout } from "../../widgets/useTimeout";
import { useWindowEvent } from "../../widgets/useWindowEvent";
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

  useTimeout(() => write("replaceState", here), ADDRESS_WAITS_MS, linkTo(here));
  useWindowEvent("popstate", () => show(stateInAddress(recordedGame, game)));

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
