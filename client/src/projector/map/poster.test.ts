import { expect, test } from "vitest";
import { territoryOf } from "./atlas";
import { sharedArea, squareAt } from "./geometry";
import { drawPoster } from "./poster";

const flagOf = (code: string) =>
  code.length === 2
    ? Array.from(code, (letter) => String.fromCodePoint(letter.charCodeAt(0) + 0x1f1a5)).join("")
    : "🎓";

const EDITIONS = import.meta.glob<string>("../../../../board_node/editions/*.toml", {
  query: "?raw",
  import: "default",
  eager: true,
});

const AREAS = [
  { width: 1450, height: 840 },
  { width: 360, height: 330 },
];
const GAMES = [
  "US GB DE FR NL IT",
  "US GB DE FR NL IT US GB DE FR NL IT",
  "NL BE CH AT CZ DE FR IE GB PT ES LT",
  "JP AU BR IN RU CA TR NO FI SE PL US",
  "US",
  "NL",
  "campus campus campus",
];

test("every shipped edition has its country on the map", () => {
  const flags = Object.values(EDITIONS).map((edition) => /^flag = "(.+)"/m.exec(edition)?.[1] ?? "");
  expect(flags).toHaveLength(25);
  expect(flags.filter((flag) => !territoryOf(flag))).toEqual([]);
});

test.each(AREAS.flatMap((area) => GAMES.map((game) => ({ ...area, area, game }))))(
  "on $width by $height, the labels of $game are large, in sight, and clear of each other and of every pin",
  ({ area, game }) => {
    const { sites } = drawPoster(game.split(" ").map(flagOf), area);
    const whole = { ...area, x: area.width / 2, y: area.height / 2 };
    const pins = sites.map(({ pin, island }) => island ?? squareAt(pin, 2));
    const labels = sites.map(({ label }) => label);
    expect(sites).toHaveLength(game.split(" ").length);
    for (const box of [...labels, ...pins])
      expect(sharedArea(box, whole)).toBeCloseTo(box.width * box.height);
    for (const label of labels) {
      expect(
        [...labels, ...pins].filter((other) => other !== label && sharedArea(label, other) > 0.001),
      ).toEqual([]);
      expect(label.width).toBeGreaterThan(area.width / 7.5);
    }
  },
);

test("a repeated or an invented country is an island", () => {
  const { sites } = drawPoster(["DE", "FR", "DE", "campus"].map(flagOf), { width: 1450, height: 840 });
  expect(sites.map(({ island }) => Boolean(island))).toEqual([false, false, true, true]);
});
