import { fromBinary, type DescMessage, type MessageShape } from "@bufbuild/protobuf";
import { bisectRight } from "d3-array";
import type { Frame } from "../../gen/protos/replay_pb";

/** One ledger's views. `protos/replay.proto` says how a frame follows from the one before it. */
export class ViewTrack<Schema extends DescMessage> {
  private last?: { index: number; bytes: Uint8Array; view: MessageShape<Schema> };

  /** `seqs` has the first event of each frame's step. */
  constructor(
    private readonly schema: Schema,
    private readonly frames: Frame[],
    private readonly seqs: number[],
  ) {}

  /** Nothing before the ledger's first step. */
  viewAt(seq: number): MessageShape<Schema> | undefined {
    const index = bisectRight(this.seqs, seq) - 1;
    if (index < 0) return undefined;
    if (this.last?.index !== index) {
      const bytes = this.bytesOf(index);
      this.last = { index, bytes, view: fromBinary(this.schema, bytes) };
    }
    return this.last.view;
  }

  private bytesOf(index: number): Uint8Array {
    const frame = this.frames[index];
    if (!frame) throw new RangeError(`no frame ${index}`);
    if (this.last?.index === index) return this.last.bytes;
    return frame.runs.length === 0 ? frame.fresh : following(this.bytesOf(index - 1), frame);
  }
}

function following(before: Uint8Array, { fresh, runs }: Frame): Uint8Array {
  const source = new Uint8Array(before.length + fresh.length);
  source.set(before);
  source.set(fresh, before.length);
  const view = new Uint8Array(runs.reduce((size, number, index) => size + (index % 2) * number, 0));
  for (let run = 0, at = 0; run < runs.length; run += 2) {
    const [start = 0, length = 0] = [runs[run], runs[run + 1]];
    view.set(source.subarray(start, start + length), at);
    at += length;
  }
  return view;
}
