import { useTranslator } from "../i18n/translator";
import { useWording } from "../polls/wording";
import { FittedSheet } from "../print/Sheet";
import { Caveats } from "./Caveats";
import { CHARTS, chartsFor, orderOf } from "./charts/chartList";
import type { ChartProps } from "./charts/figures";
import { OnWorksheetContext } from "./context";
import { useNumbers } from "./numbers";
import { FACTS } from "./worksheetFacts";

/** The three opening charts with questions on them, or with the lesson's own after them, for one sheet. */
export function Worksheet({ figures }: ChartProps) {
  const { tell } = useTranslator();
  const numbers = useNumbers();
  const { question, choices } = useWording();
  const isUsual = figures.worksheet.length === 0;
  const { opening } = chartsFor(figures);
  const charts = isUsual ? opening : orderOf(figures).filter((id) => id !== "answers");
  const [first, second, third] = charts.map((id, n) => {
    const Chart = CHARTS[id];
    const usual = isUsual ? opening[n] : undefined;
    const facts = usual && FACTS[usual](figures, numbers);
    return (
      <div key={id}>
        <Chart figures={figures} />
        {usual && <p class="question">{tell(`debrief.ask.${usual}.1`, facts)}</p>}
        {usual && <p class="question">{tell(`debrief.ask.${usual}.2`, facts)}</p>}
      </div>
    );
  });

  return (
    <OnWorksheetContext.Provider value={true}>
      <FittedSheet>
        <div class="debrief on-paper worksheet">
          <header class="spread">
            <h1>{tell("debrief.worksheet.title")}</h1>
            <p class="name-line">{tell("debrief.worksheet.name")}</p>
          </header>
          <Caveats figures={figures} />
          {first}
          {second}
          {!isUsual && third}
        </div>
      </FittedSheet>
      <FittedSheet>
        <div class={`debrief on-paper worksheet second-side ${isUsual ? "" : "own-questions"}`}>
          {isUsual && (
            <>
              {third}
              <h2>{tell("debrief.statement.own")}</h2>
              <p class="question">{tell("debrief.ask.statement.1")}</p>
              <p class="question">{tell("debrief.ask.statement.2")}</p>
            </>
          )}
          {figures.worksheet.map((poll, n) => (
            <p key={n} class="question">
              {question(poll)} {poll.kind === "choice" && `(${choices(poll).join(" / ")})`}
            </p>
          ))}
        </div>
      </FittedSheet>
    </OnWorksheetContext.Provider>
  );
}
