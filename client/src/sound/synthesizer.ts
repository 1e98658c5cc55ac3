// Every sound is a list of notes, so there is nothing to download and a test can render it without a speaker.

export interface Note {
  /** The pitch, or the middle of the band of a noise. */
  hertz: number;
  slidesTo?: number;
  seconds: number;
  loudness: number;
  /** Seconds from the start of the sound. */
  after?: number;
  /** Seconds in which it swells. With none it is struck. */
  swell?: number;
  wave?: "sine" | "triangle" | "noise";
}

const SILENT = 0.001;
/** A note that began at once would click. */
const STRIKE_SECONDS = 0.004;
const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

/** The way to the speaker. It holds the level down when many sounds fall together. */
export function limitedOutput(audio: BaseAudioContext): GainNode {
  const input = new GainNode(audio);
  input
    .connect(new DynamicsCompressorNode(audio, { threshold: -9, knee: 0, ratio: 20, attack: 0 }))
    .connect(new GainNode(audio, { gain: 0.7 }))
    .connect(audio.destination);
  return input;
}

export function synthesize(notes: Note[], output: AudioNode, at = output.context.currentTime): void {
  const audio = output.context;
  for (const note of notes) {
    const { hertz, slidesTo = hertz, seconds, loudness, after = 0, swell = STRIKE_SECONDS } = note;
    const [start, end] = [at + after, at + after + seconds];
    const { source, pitched } = voiceOf(audio, note.wave ?? "triangle");
    const volume = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(slidesTo, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + swell)
      .exponentialRampToValueAtTime(SILENT, end);
    pitched.connect(volume).connect(output);
    source.start(start);
    source.stop(end);
  }
}

function voiceOf(audio: BaseAudioContext, wave: NonNullable<Note["wave"]>) {
  if (wave !== "noise") {
    const tone = new OscillatorNode(audio, { type: wave });
    return { source: tone, pitched: tone };
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hissOf(audio), loop: true });
  const pitched = new BiquadFilterNode(audio, { type: "bandpass", Q: 1.2 });
  source.connect(pitched);
  return { source, pitched };
}

function hissOf(audio: BaseAudioContext): AudioBuffer {
  let hiss = hisses.get(audio);
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    hisses.set(audio, hiss);
  }
  return hiss;
}
