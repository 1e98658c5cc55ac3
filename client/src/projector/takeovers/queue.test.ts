import { range } from "d3-array";
import { expect, test } from "vitest";
import { advance, EMPTY_QUEUE, type Happening, type Kind } from "./queue";

type Story = (now: number) => Happening[];

const told =
  (kind: Kind, at: number, id = `${kind} ${at}`): Story =>
  (now) =>
    now >= at ? [{ id, kind }] : [];

const lasting =
  (kind: Kind, from: number, until: number, id = `${kind} ${from}`): Story =>
  (now) =>
    now >= from && now < until ? [{ id, kind, secondsLeft: until - now }] : [];

/** Each change of the screen, as "second what×how many". */
function screens(seconds: number, ...stories: Story[]): string[] {
  let [queue, last] = [EMPTY_QUEUE, ""];
  return range(seconds).flatMap((now) => {
    queue = advance(
      queue,
      stories.flatMap((story) => story(now)),
      now,
    );
    const { kind = "map", ids = [] } = queue.turn ?? {};
    const [before, shown] = [last, ids.length > 1 ? `${kind}×${ids.length}` : kind];
    last = shown;
    return shown === before ? [] : [`${now} ${shown}`];
  });
}

test("a countdown of a minute takes turns with the map, keeps its end, and is followed by the new rate", () => {
  expect(screens(80, lasting("countdown", 0, 60), told("newRate", 60))).toEqual([
    ...["0 countdown", "12 map", "20 countdown", "32 map", "40 countdown", "60 newRate", "66 map"],
  ]);
});

test("six ballots share their turns with a countdown, and their results are told together", () => {
  const ballots = range(6).map((number) => lasting("tally", 0, 60, `ballot ${number}`));
  const results = range(6).map((number) =>
    told(number < 4 ? "nationalization" : "rejection", 60, `result ${number}`),
  );
  expect(screens(110, ...ballots, ...results, lasting("countdown", 2, 62), told("newRate", 62))).toEqual([
    ...["0 tally×6", "14 countdown", "26 map", "34 tally×6", "48 map", "51 tally×6", "52 countdown"],
    ...["62 newRate", "68 nationalization×4", "75 rejection×2", "79 map"],
  ]);
});

test("news waits for the news before it, and is told once", () => {
  expect(screens(60, told("nationalization", 0), told("newRate", 1), told("nationalization", 2))).toEqual([
    ...["0 nationalization", "7 newRate", "13 nationalization", "20 map"],
  ]);
});

test("the bell waits for nothing, and nothing follows it", () => {
  expect(screens(60, told("nationalization", 0), told("newRate", 1), told("bell", 2))).toEqual([
    ...["0 nationalization", "2 bell", "7 map"],
  ]);
});

test("what is far off is shown once, and again when a vote changes it", () => {
  const ballot: Story = (now) => [
    { id: "ballot", kind: "tally", secondsLeft: 600 - now, revision: `${now >= 100}` },
  ];
  expect(screens(200, ballot)).toEqual(["0 tally", "14 map", "100 tally", "114 map"]);
});

test("a countdown that is called off leaves at once", () => {
  const calledOff: Story = (now) => (now < 4 ? lasting("countdown", 0, 60)(now) : []);
  expect(screens(30, calledOff)).toEqual(["0 countdown", "4 map"]);
});

test("a hall where something always happens still sees its map", () => {
  const stories = range(0, 300, 4).flatMap((at) => [
    lasting("tally", at, at + 30),
    told("nationalization", at + 30),
  ]);
  const maps = screens(300, ...stories)
    .filter((screen) => screen.endsWith("map"))
    .map(parseFloat);
  expect(maps.length).toBeGreaterThanOrEqual(6);
  expect(Math.max(...maps.map((at, index) => at - (maps[index - 1] ?? 0)))).toBeLessThanOrEqual(50);
});

test("a run on a peg keeps the screen until the fixing, and the break follows it before older news", () => {
  expect(screens(45, lasting("run", 3, 15), told("marketNews", 9), told("pegBreak", 15))).toEqual([
    ...["0 map", "3 run", "15 pegBreak", "25 marketNews", "30 map"],
  ]);
});

test("a peg that breaks waits for the news before it, but not for a run on another", () => {
  expect(screens(30, told("nationalization", 0), told("pegBreak", 2), lasting("run", 3, 15))).toEqual([
    ...["0 nationalization", "7 pegBreak", "17 map"],
  ]);
});
