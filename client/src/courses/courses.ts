import type { ShelvedGame } from "../gen/protos/lobby_pb";
import type { RosterRow } from "../gen/protos/roster_pb";

export const titleOf = ({ title, name }: ShelvedGame) => title || name;

export const areOfOneCourse = (one: ShelvedGame, other: ShelvedGame) =>
  one.course.toLowerCase() === other.course.toLowerCase();

/** Each course where its first game stands. Games of no course are one such group. */
export function byCourse(games: ShelvedGame[]): ShelvedGame[][] {
  return games
    .filter((game) => games.find((other) => areOfOneCourse(game, other)) === game)
    .map((first) => games.filter((game) => areOfOneCourse(game, first)));
}

const MOST_SECTIONS = 30;
const SECTION = /section|secci|class|clase|klasse|kurs|course|cours|period|tutorial|semin|cohort|group|grup/i;

/** The people by their value in one column. Those who have none are under "". */
export function sectionsBy(heading: string, rows: RosterRow[]): Map<string, RosterRow[]> {
  const sections = new Map<string, RosterRow[]>();
  const spellings = new Map<string, string>();
  for (const row of rows) {
    const typed = row.details.find((detail) => detail.heading === heading)?.value.trim() ?? "";
    const key = typed.toLowerCase().replace(/\s+/g, " ");
    const title = spellings.get(key) ?? typed;
    spellings.set(key, title);
    sections.set(title, [...(sections.get(title) ?? []), row]);
  }
  return new Map([...sections].sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true })));
}

/** The columns that are called like a section's and part the list, with any that says "section" first. */
export function sectionHeadings(rows: RosterRow[]): string[] {
  const headings = new Set(rows.flatMap(({ details }) => details.map(({ heading }) => heading)));
  const parts = (heading: string) => {
    const count = [...sectionsBy(heading, rows).keys()].filter(Boolean).length;
    return count > 1 && count <= Math.min(MOST_SECTIONS, rows.length / 2);
  };
  const rank = (heading: string) => Number(!/section/i.test(heading));
  return [...headings].filter((one) => SECTION.test(one) && parts(one)).sort((a, b) => rank(a) - rank(b));
}

/** What the titles begin with, such as "ECON 101" of "ECON 101-A" and "ECON 101-B". */
export function suggestedCourse([first = "", ...others]: string[]): string {
  const words = first.split(/(?=[\s\-_/:])/);
  const starts = words.map((_, count) => words.slice(0, count).join(""));
  return (
    starts
      .filter((start) => others.every((other) => other.startsWith(start)))
      .at(-1)
      ?.replace(/[\s\-_/:]+$/, "") ?? ""
  );
}
