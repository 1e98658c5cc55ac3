import { useContext } from "preact/hooks";
import type { Poll } from "../gen/protos/polls_pb";
import { CatalogueContext } from "../i18n/context";
import { useTranslator, type Translator } from "../i18n/translator";

/** The parts of the catalogue that any screen with a question needs. */
export const POLL_PARTS = ["polls", "poll-wordings"];

/** What a prediction can be about. `coordinator/features/poll_plan.py` has the same, with their meanings. */
export const FIGURES = {
  poorer_half: { percent: true, step: 1 },
  richest_tenth: { percent: true, step: 1 },
  gini: { percent: false, step: 0.01 },
  foreign_ownership: { percent: true, step: 1 },
  stayed_ahead: { percent: true, step: 1 },
  devaluation_loss: { percent: true, step: 1 },
  nationalizations: { percent: false, step: 1 },
  bankruptcies: { percent: true, step: 1 },
  attackers: { percent: true, step: 1 },
  news_shown: { percent: true, step: 1 },
};

export const figureOf = ({ figure }: Poll) =>
  (FIGURES as Partial<Record<string, typeof FIGURES.gini>>)[figure];

/** The catalogue's question about a figure. */
export const sentenceAbout = (figure: string) => figure.replaceAll("_", "-");

export const isOnWorksheet = ({ when }: Poll) => when === "worksheet";

const shipped = (key: string, { knows, say }: Translator) => (knows(key) ? say({ key }) : "");

/** In this screen's language, unless it was typed. What was typed may have been erased. */
export function questionOf(poll: Poll, translator: Translator): string {
  const words =
    poll.text ||
    shipped(`poll.${poll.sentence}`, translator) ||
    translator.tell("polls.nameless", { number: poll.id });
  return poll.country && !poll.text ? `${translator.country(poll.country)}: ${words}` : words;
}

/** How a question and its answers read. */
export function useWording() {
  const translator = useTranslator();
  const { language } = useContext(CatalogueContext);
  const question = (poll: Poll) => questionOf(poll, translator);
  const choices = (poll: Poll) =>
    poll.choices.map(
      (typed, n) =>
        typed || shipped(`poll.${poll.sentence}.${n + 1}`, translator) || String.fromCharCode(65 + n),
    );

  function number(poll: Poll, value: number): string {
    const style = figureOf(poll)?.percent
      ? ({ style: "unit", unit: "percent", maximumFractionDigits: 1 } as const)
      : { maximumFractionDigits: Math.abs(value) < 1 ? 3 : 2 };
    return new Intl.NumberFormat(language, style).format(value);
  }

  const answer = (poll: Poll, given: { choice?: number; number?: number; text: string }) =>
    given.choice !== undefined
      ? (choices(poll)[given.choice] ?? "")
      : given.number !== undefined
        ? number(poll, given.number)
        : given.text;

  return { question, choices, number, answer };
}
