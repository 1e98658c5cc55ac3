import type { Debrief as Message } from "../gen/protos/debrief_pb";
import { useWords } from "../i18n/translator";
import { PrintButton } from "../print/PrintButton";
import { SelectField, type Option } from "../widgets/fields";
import { Tabs } from "../widgets/Tabs";
import type { Figures } from "./charts/figures";
import { CHARTS, programme, type ChartId } from "./charts/programme";
import { ChoicesContext, type Choices } from "./choices";
import { JumpContext } from "./context";
import "./debrief.css";
import "./drawing/drawing.css";
import { Notes } from "./Notes";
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

const hasBegun = (debrief: Message): debrief is Figures => Boolean(debrief.timeline?.seqs.length);

/** One chart at a time, as large as the screen allows. Names come from the room. */
export function Debrief({ debrief, choices, onChoose, onJump }: Props) {
  const { say } = useWords();
  if (!hasBegun(debrief)) return <p class="page note">{say("debrief.notStarted")}</p>;

  const { opening, further } = programme(debrief);
  const more: Page[] = [...further, "statements"];
  const page = [...opening, ...more].find((id) => id === choices.chart) ?? opening[0] ?? "inequality";
  const Chart = page === "statements" ? EveryStatement : CHARTS[page];

  return (
    <div class="debrief on-screen">
      <div class="programme">
        <Tabs
          look="chips"
          label={say("debrief.opening")}
          tabs={opening.map((id, n) => ({ id, label: `${n + 1} · ${say(`debrief.tab.${id}`)}` }))}
          current={page}
          onChange={(chart) => onChoose({ chart })}
        />
        <SelectField
          label={say("debrief.more")}
          value={more.includes(page) ? page : ""}
          onChange={(chart) => onChoose({ chart })}
          options={[["", say("ui.choose")], ...more.map((id): Option => [id, say(`debrief.tab.${id}`)])]}
        />
        <PrintButton label={say("debrief.worksheet.print")}>
          <Worksheet figures={debrief} />
        </PrintButton>
      </div>
      <Notes figures={debrief} />
      <JumpContext.Provider value={onJump}>
        <ChoicesContext.Provider value={[choices, onChoose]}>
          <Chart key={page} figures={debrief} />
        </ChoicesContext.Provider>
      </JumpContext.Provider>
    </div>
  );
}
