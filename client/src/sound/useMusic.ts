import { useEffect } from "preact/hooks";
import { openOutput } from "../widgets/sounds";
import type { Piece } from "./music";
import { synthesize } from "./synthesizer";

const CHECK_MS = 250;
/** A tab in the background is woken only once a second. */
const AHEAD_SECONDS = 1.5;
const FADE_SECONDS = 0.15;

/** Plays a piece round and round, whenever the screen may sound. */
export function useMusic(piece: Piece | undefined): void {
  useEffect(() => {
    if (!piece) return undefined;
    let band: { output: AudioNode; volume: GainNode } | undefined;
    let [bar, nextAt] = [0, 0];
    const playing = setInterval(() => {
      const output = openOutput();
      if (!output) return;
      const now = output.context.currentTime;
      if (band?.output !== output) {
        band = { output, volume: new GainNode(output.context) };
        band.volume.connect(output);
      }
      nextAt = Math.max(nextAt, now);
      if (nextAt > now + AHEAD_SECONDS) return;
      synthesize(piece.bar(bar++), band.volume, nextAt);
      nextAt += piece.barSeconds;
    }, CHECK_MS);
    return () => {
      clearInterval(playing);
      band?.volume.gain.setTargetAtTime(0, band.volume.context.currentTime, FADE_SECONDS);
    };
  }, [piece]);
}
