import { Weight } from "../../gen/protos/replay_pb";
import type { Log } from "../recording/log";

/** For news that came at the same instant as what went before, as all does in a lobby or a script. */
const SHORTEST_MS = 200;

/** When each step is shown in playing at normal speed: at its game time, or as soon after as can be seen. */
export function paceOf(log: Log): number[] {
  let [before, shown, lobby] = [0, 0, 0];
  return log.steps.map(({ first, last, ms }) => {
    let isNews = false;
    for (let seq = first; seq <= last; seq++) isNews ||= log.weight(seq) === Weight.NEWS;
    shown = Math.max(lobby + ms, shown + (isNews && ms === before ? SHORTEST_MS : 0));
    if (ms === 0) lobby = shown;
    before = ms;
    return shown;
  });
}
