import { create } from "@bufbuild/protobuf";
import { bisectRight } from "d3-array";
import { Weight, type Recording } from "../../gen/protos/replay_pb";
import { NewsSchema, type News } from "../../gen/protos/views_pb";

export interface Told {
  key: string;
  facts: Record<string, string>;
}

/** One commit. */
export interface Step {
  index: number;
  ledger: string;
  first: number;
  last: number;
  /** Game time. The ledgers' clocks differ a little, and this one never goes back. */
  ms: number;
}

/** The merged log: each event by its `seq`, from 1 to `length`. */
export class Log {
  readonly length: number;
  readonly steps: Step[] = [];
  private readonly firsts: number[] = [];
  private readonly positions: number[] = [];
  private readonly undone: Set<number>;

  constructor(private readonly recording: Recording) {
    const { tracks, stepTracks, stepSizes, stepMs } = recording;
    const written = tracks.map(() => 0);
    let [last, ms] = [0, 0];
    stepTracks.forEach((track, index) => {
      const [first, size = 0, before = 0] = [last + 1, stepSizes[index], written[track]];
      last += size;
      ms = Math.max(ms, Number(stepMs[index]));
      written[track] = before + size;
      this.steps.push({ index, ledger: tracks[track]?.ledger ?? "", first, last, ms });
      this.firsts.push(first);
      this.positions.push(before + 1);
    });
    this.length = last;
    this.undone = new Set(recording.undone);
  }

  /** The nearest event that there is. */
  clamp(seq: number): number {
    return Math.min(Math.max(seq, 1), this.length);
  }

  stepOf(seq: number): Step {
    const step = this.steps[bisectRight(this.firsts, this.clamp(seq)) - 1];
    if (!step) throw new RangeError("the recording is empty");
    return step;
  }

  isUndone(seq: number): boolean {
    return this.undone.has(seq);
  }

  weight(seq: number): Weight {
    return this.recording.eventWeights[seq - 1] ?? Weight.UNSPECIFIED;
  }

  /** The same for all events that are told in the same words. */
  sentenceId(seq: number): number {
    return this.recording.eventSentences[seq - 1] ?? 0;
  }

  key(seq: number): string {
    return this.word(this.sentenceId(seq) + 1);
  }

  sentence(seq: number): Told {
    const start = this.sentenceId(seq);
    const end = start + 2 + 2 * (this.recording.sentences[start] ?? 0);
    const facts: Told["facts"] = {};
    for (let at = start + 2; at < end; at += 2) facts[this.word(at)] = this.word(at + 1);
    return { key: this.key(seq), facts };
  }

  news(seq: number): News {
    const { index, ledger, first } = this.stepOf(seq);
    const commit = BigInt(this.positions[index] ?? 0);
    const position = commit + BigInt(seq - first);
    const gameMs = this.recording.stepMs[index];
    return create(NewsSchema, { ledger, commit, position, gameMs, sentence: this.sentence(seq) });
  }

  /** The events that pass a test, in order. */
  where(passes: (seq: number, step: Step) => boolean): number[] {
    const seqs = [];
    for (const step of this.steps) {
      for (let seq = step.first; seq <= step.last; seq++) if (passes(seq, step)) seqs.push(seq);
    }
    return seqs;
  }

  private word(at: number): string {
    return this.recording.words[this.recording.sentences[at] ?? 0] ?? "";
  }
}
