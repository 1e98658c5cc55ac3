import { useWords } from "../i18n/translator";
import { FittedSheet } from "../print/Sheet";
import type { ChartProps } from "./charts/figures";
import { CHARTS, programme } from "./charts/programme";
import { OnWorksheetContext } from "./context";
import { Notes } from "./Notes";
import { useNumbers } from "./numbers";
import { FACTS } from "./questions";

/** The three opening charts with questions on them, for both sides of one sheet. */
export function Worksheet({ figures }: ChartProps) {
  const { say } = useWords();
  const numbers = useNumbers();
  const [first, second, third] = programme(figures).opening.map((id) => {
    const Chart = CHARTS[id];
    const facts = FACTS[id](figures, numbers);
    return (
      <div key={id}>
        <Chart figures={figures} />
        <p class="question">{say(`debrief.ask.${id}.1`, facts)}</p>
        <p class="question">{say(`debrief.ask.${id}.2`, facts)}</p>
      </div>
    );
  });

  return (
    <OnWorksheetContext.Provider value={true}>
      <FittedSheet>
        <div class="debrief on-paper worksheet">
          <header class="spread">
            <h1>{say("debrief.worksheet.title")}</h1>
            <p class="name-line">{say("debrief.worksheet.name")}</p>
          </header>
          <Notes figures={figures} />
          {first}
          {second}
        </div>
      </FittedSheet>
      <FittedSheet>
        <div class="debrief on-paper worksheet second-side">
          {third}
          <h2>{say("debrief.statement.own")}</h2>
          <p class="question">{say("debrief.ask.statement.1")}</p>
          <p class="question">{say("debrief.ask.statement.2")}</p>
        </div>
      </FittedSheet>
    </OnWorksheetContext.Provider>
  );
}
