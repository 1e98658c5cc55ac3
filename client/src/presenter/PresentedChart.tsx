import { CHARTS, chartNamed } from "../debrief/charts/chartList";
import type { ChartProps } from "../debrief/charts/figures";
import { ChoicesContext, type Choices } from "../debrief/choices";
import "../debrief/debrief.css";
import "../debrief/plots/plots.css";
import "./presenter.css";

interface Props extends ChartProps {
  choices: Choices;
  /** Without it the chart has no controls. */
  onChoose?: (choices: Choices) => void;
}

export function PresentedChart({ figures, choices, onChoose }: Props) {
  const id = chartNamed(choices.chart) ?? "inequality";
  const Chart = CHARTS[id];
  return (
    <div class={`stack debrief on-screen presented ${onChoose ? "" : "without-controls"}`}>
      <ChoicesContext.Provider value={[choices, onChoose ?? (() => undefined)]}>
        <Chart key={id} figures={figures} />
      </ChoicesContext.Provider>
    </div>
  );
}
