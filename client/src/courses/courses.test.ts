import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { RosterRowSchema } from "../gen/protos/roster_pb";
import { sectionHeadings, sectionsBy, suggestedCourse } from "./courses";

const listOf = (...people: Record<string, string>[]) =>
  people.map((person) =>
    create(RosterRowSchema, {
      details: Object.entries(person).map(([heading, value]) => ({ heading, value })),
    }),
  );

test("sections are told apart whatever their letter case, and in the order of their numbers", () => {
  const rows = listOf({ Section: "Lab 10" }, { Section: "Lab 2" }, { Section: "lab  2" }, {});
  const sizes = [...sectionsBy("Section", rows)].map(([title, people]) => [title, people.length]);
  expect(sizes).toEqual([
    ["", 1],
    ["Lab 2", 2],
    ["Lab 10", 1],
  ]);
});

test("only a column that parts the list is offered", () => {
  const people = ["A", "A", "B", "B"].map((each, n) => ({
    Group: each,
    Section: each,
    Class: "7b",
    ID: `${n}`,
    Sex: each,
  }));
  expect(sectionHeadings(listOf(...people))).toEqual(["Section", "Group"]);
});

test("a course is suggested from what the sections' titles share", () => {
  expect(suggestedCourse(["ECON 101-A", "ECON 101-B"])).toBe("ECON 101");
  expect(suggestedCourse(["ECON 101 - 001", "ECON 101 - 002"])).toBe("ECON 101");
  expect(suggestedCourse(["7a", "7b"])).toBe("");
});
