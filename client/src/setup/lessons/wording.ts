import type { Lesson } from "../../gen/protos/lessons_pb";
import type { Translator } from "../../i18n/translator";

type Words = Pick<Translator, "knows" | "say">;

const sentence = (key: string, { knows, say }: Words) => (knows(key) ? say({ key }) : "");

/** What the teacher has typed, or else the shipped lesson's sentence in the reader's language. */
export function wordsOf(lesson: Lesson | undefined, what: "title" | "aim", words: Words): string {
  return (lesson?.[what] ?? "") || sentence(`lesson.${lesson?.sentences ?? ""}.${what}`, words);
}

/** A chart of which the lesson says nothing has its usual notes. */
export function noteOn(lesson: Lesson | undefined, chart: string, what: "ask" | "listen", words: Words) {
  const typed = lesson?.debrief.find((notes) => notes.chart === chart)?.[what] ?? "";
  const shipped = sentence(`lesson.${lesson?.sentences ?? ""}.${chart}.${what}`, words);
  return typed || shipped || sentence(`lesson.any.${chart}.${what}`, words);
}
