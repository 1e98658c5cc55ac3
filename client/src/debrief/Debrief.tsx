import { useContext } from "preact/hooks";
import type { Debrief as Message } from "../gen/protos/debrief_pb";
import { useTranslator } from "../i18n/translator";
import { PrintButton } from "../print/PrintButton";
import { SelectField, type Option } from "../widgets/fields";
import { Tabs } from "../widgets/Tabs";
import { Caveats } from "./Caveats";
import { CHARTS, chartsFor, orderOf, type ChartId } from "./charts/chartList";
import { hasBegun } from "./charts/figures";
import { ChoicesContext, type Choices } from "./choices";
import { ComparableContext } from "./comparison/useComparison";
import { JumpContext } from "./context";
import "./debrief.css";
import "./plots/plots.css";
import { EveryStatement } from "./statement/EveryStatement";
import { Worksheet } from "./Worksheet";

interface Props {
  debrief: Message;
  choices: Choices;
  onChoose: (choices: Choices) => void;
  /** Shows the replay at an event. */
  onJump: (seq: number) => void;
}

type Page = ChartId | "statements";

/** One chart at a time, as large as the screen allows. Names come from the room. */
export function Debrief({ debrief, choices, onChoose, onJump }: Props) {
  const { tell } = useTranslator();
  const isServed = useContext(ComparableContext) !== undefined;
  if (!hasBegun(debrief)) return <p class="page note">{tell("debrief.notStarted")}</p>;

  const opening = orderOf(debrief);
  const had = chartsFor(debrief, isServed);
  const more: Page[] = [
    ...[...had.opening, ...had.further].filter((id) => !opening.includes(id)),
    "statements",
  ];
  const page = [...opening, ...more].find((id) => id === choices.chart) ?? opening[0] ?? "inequality";
  const Chart = page === "statements" ? EveryStatement : CHARTS[page];

  return (
    <div class="stack debrief on-screen">
      <div class="row chart-picker">
        <Tabs
          look="chips"
          label={tell("debrief.opening")}
          tabs={opening.map((id, n) => ({ id, label: `${n + 1} · ${tell(`debrief.tab.${id}`)}` }))}
          current={page}
          onChange={(chart) => onChoose({ chart })}
        />
        <SelectField
          label={tell("debrief.more")}
          value={more.includes(page) ? page : ""}
          onChange={(chart) => onChoose({ chart })}
          options={[["", tell("ui.choose")], ...more.map((id): Option => [id, tell(`debrief.tab.${id}`)])]}
        />
        <PrintButton label={tell("debrief.worksheet.print")}>
          <Worksheet figures={debrief} />
        </PrintButton>
      </div>
      <Caveats figures={debrief} />
      <JumpContext.Provider value={onJump}>
        <ChoicesContext.Provider value={[choices, onChoose]}>
          <Chart key={page} figures={debrief} />
        </ChoicesContext.Provider>
      </JumpContext.Provider>
    </div>
  );
}
