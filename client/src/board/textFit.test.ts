import { expect, test } from "vitest";
import { blocksOf, breakable, wordsOf } from "./textFit";

test.each([
  ["Mediterranean", "Mediter-ranean"],
  ["Northumberland", "Northum-berland"],
  ["Whitechapel", "White-chapel"],
  ["Goethestraße", "Goethe-straße"],
  ["Gemeinschaftsfeld", "Gemein-schafts-feld"],
  ["Ленинградская", "Ленин-градская"],
  ["Электростанция", "Электро-станция"],
  ["Boardwalk", "Boardwalk"],
  ["しまなみ海道しまなみ海道", "しまなみ海道しまなみ海道"],
])("%s may be broken as %s", (word, broken) => {
  expect(breakable(word).replaceAll("\u00ad", "-")).toBe(broken);
});

test("a text's words make up the whole of it", () => {
  expect(wordsOf("Champs-Élysées  - Nord")).toEqual(["Champs-", "Élysées  - ", "Nord"]);
});

/** Of letters that are all one wide: the letters to a line, and the lines. */
function settings(breaks: boolean, ...texts: string[]) {
  const paragraphs = texts.map((text) => ({ text, scale: 1, widthOf: ({ length }: string) => length }));
  return blocksOf(paragraphs, breaks).map(({ width, height }) => [
    Math.floor(width / 1.04),
    Math.round(height / 1.15),
  ]);
}

test("a name is never set narrower than its longest word, unless that may be broken", () => {
  expect(settings(false, "Pennsylvania Road")).toEqual([
    [12, 2],
    [17, 1],
  ]);
  expect(settings(true, "Pennsylvania Road")).toEqual([
    [8, 3],
    [12, 2],
    [17, 1],
  ]);
});

test("a reading needs its own lines beneath the name", () => {
  expect(settings(false, "Bow", "ab cd")).toEqual([
    [3, 3],
    [5, 2],
  ]);
});
