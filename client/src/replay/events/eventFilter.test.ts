import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { RecordingSchema, Weight } from "../../gen/protos/replay_pb";
import { WHOLE_WORLD } from "../address/pageState";
import { paceOf } from "../playback/pace";
import { Log } from "../recording/log";
import { DEFAULT_FILTER, filterEvents, searchable } from "./eventFilter";

type Line = [ms: number, weight: Weight, key: string, facts: Record<string, string>];

/** One event to a step. */
function logOf(lines: Line[]): Log {
  const recording = create(RecordingSchema, { tracks: [{ ledger: "us" }] });
  for (const [ms, weight, key, facts] of lines) {
    recording.stepTracks.push(0);
    recording.stepSizes.push(1);
    recording.stepMs.push(BigInt(ms));
    recording.eventWeights.push(weight);
    recording.eventSentences.push(recording.sentences.length);
    const words = [key, ...Object.entries(facts).flat()].map((word) => recording.words.push(word) - 1);
    recording.sentences.push(Object.keys(facts).length, ...words);
  }
  return new Log(recording);
}

const log = logOf([
  [0, Weight.NEWS, "event.DiceThrown", { country: "us", player: "p1" }],
  [0, Weight.BOOKKEEPING, "event.MoveEnded", { country: "us", player: "p1" }],
  [0, Weight.NEWS, "event.MoneyMoved.rent", { country: "us-2", payer: "p11", payee: "p2" }],
  [9000, Weight.STORY, "event.Nationalized", { country: "de", citizens: "p2,p1" }],
  [8990, Weight.NEWS, "event.TokenMoved.correction", { country: "de", player: "p3" }],
  [9500, Weight.STORY, "event.Bookmarked", {}],
]);

test.each([
  [{}, {}, [1, 3, 4, 5, 6]],
  [{}, { bookkeeping: true }, [1, 2, 3, 4, 5, 6]],
  [{ player: "p1" }, {}, [1, 4, 6]],
  [{ table: "us" }, {}, [1, 6]],
  [{}, { topic: "rent" as const }, [3]],
  [{}, { topic: "facilitator" as const }, [5, 6]],
  [{}, { search: " MOVED  event" }, [3, 5]],
])("the view %o and the filter %o list %o", (view, filter, listed) => {
  const textOf = (seq: number) => searchable(log.key(seq));
  expect(filterEvents(log, { ...WHOLE_WORLD, ...view }, { ...DEFAULT_FILTER, ...filter }, textOf)).toEqual(
    listed,
  );
});

test("a search needs neither accents nor the marks between thousands", () => {
  expect(searchable("Zoë pays $1,400,000.")).toBe("zoe pays $1400000.");
  expect(searchable("1\u202f400\u00a0F")).toBe("1400 f");
});

test("playing keeps to game time, and news of one instant is still seen", () => {
  expect(paceOf(log)).toEqual([200, 200, 400, 9400, 9600, 9900]);
});
