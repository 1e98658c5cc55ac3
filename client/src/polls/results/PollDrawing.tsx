import { Fitted } from "../../projector/Fitted";
import { PollResults, type Result } from "./PollResults";

/** More could not be read. Those that were approved last are shown. */
const MOST_NOTES = 24;

/** The room's answers in a box that nobody can scroll. Dots fill it by themselves, and words shrink to fit. */
export function PollDrawing({ class: box, result }: { class: string; result: Result }) {
  const drawing = <PollResults result={{ ...result, notes: result.notes.slice(-MOST_NOTES) }} />;
  return result.poll.kind === "number" ? (
    <div class={box}>{drawing}</div>
  ) : (
    <Fitted class={box}>{drawing}</Fitted>
  );
}
