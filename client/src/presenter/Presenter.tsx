import chat from "icon:chat-circle-dots-fill";
import ear from "icon:ear-fill";
import screen from "icon:projector-screen-chart-fill";
import { useState } from "preact/hooks";
import { submit } from "../actions/useCommand";
import { offerOf } from "../console/CommandControl";
import { chartNamed, chartsFor, orderOf } from "../debrief/charts/chartList";
import type { Choices } from "../debrief/choices";
import { Icon } from "../design/Icon";
import { useAsk } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { useRoom } from "../room/context";
import { noteOn } from "../setup/lessons/wording";
import { Button } from "../widgets/Button";
import { SelectField, type Option } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { Tabs } from "../widgets/Tabs";
import { PRESENTABLE } from "./presentable";
import { PresentedChart } from "./PresentedChart";
import { choicesOf, shownOf } from "./shownChart";
import { usePresentation } from "./usePresentation";

/** The debrief with its notes. Until she gives it to the projector, she turns its pages for herself. */
function Presenter() {
  const room = useRoom();
  const ask = useAsk();
  const translator = useTranslator();
  const { tell, say } = translator;
  const [own, setOwn] = useState<Choices>({});
  const projected = room.world.chart;
  const { figures, lesson, refusal } = usePresentation(projected?.chart ?? own.chart);
  if (refusal && !figures) return <RefusalAlert refusal={refusal} />;
  if (!figures) return <p role="status">{tell("debrief.statement.coming")}</p>;

  const { ranking } = figures;
  const order = orderOf(figures);
  const { opening, further } = chartsFor(figures);
  const more = [...opening, ...further].filter((id) => PRESENTABLE.includes(id) && !order.includes(id));
  const wanted = projected ? choicesOf(projected, ranking) : own;
  const chart = chartNamed(wanted.chart) ?? order[0] ?? "inequality";
  const choices = { ...wanted, chart };
  const at = order.indexOf(chart);
  const [earlier, next] = at < 0 ? [] : [order[at - 1], order[at + 1]];
  const action = offerOf(room, "showChart");

  function project(shown: Choices) {
    const kind = { case: "showChart", value: { shown: shownOf(shown, ranking) } } as const;
    if (action) void submit(ask, action, { kind });
  }

  function turnTo(shown: Choices) {
    setOwn(shown);
    if (projected && shown.chart) project(shown);
  }

  function backToPodium() {
    setOwn(choices);
    project({});
  }

  return (
    <div class="presenter">
      <div class="presenter-bar">
        <Tabs
          look="chips"
          label={tell("lesson.field.debrief")}
          tabs={order.map((id, n) => ({ id, label: `${n + 1} · ${tell(`debrief.tab.${id}`)}` }))}
          current={chart}
          onChange={(id) => turnTo({ chart: id })}
        />
        <SelectField
          label={tell("debrief.more")}
          value={at < 0 ? chart : ""}
          onChange={(id) => turnTo({ chart: id })}
          options={[["", tell("ui.choose")], ...more.map((id): Option => [id, tell(`debrief.tab.${id}`)])]}
        />
      </div>
      <div class={`presenter-stage ${projected ? "live" : ""}`}>
        <div class="presenter-status night">
          <p role="status">
            <Icon path={screen} /> {tell(projected ? "lesson.present.live" : "lesson.present.private")}
          </p>
          <Button
            tone={projected ? undefined : "main"}
            disabled={!action}
            onClick={projected ? backToPodium : () => project(choices)}
          >
            {tell(projected ? "lesson.present.podium" : "lesson.present.show")}
          </Button>
        </div>
        <PresentedChart figures={figures} choices={choices} onChoose={turnTo} />
      </div>
      <div class="stack presenter-notes">
        <div class="presenter-note asked">
          <h2>
            <Icon path={chat} /> {tell("lesson.ask")}
          </h2>
          <p>{noteOn(lesson, chart, "ask", translator)}</p>
        </div>
        <div class="presenter-note">
          <h2>
            <Icon path={ear} /> {tell("lesson.listen")}
          </h2>
          <p>{noteOn(lesson, chart, "listen", translator)}</p>
        </div>
        <div class="controls">
          <Button disabled={!earlier} onClick={() => turnTo({ chart: earlier })}>
            {tell("lesson.present.back")}
          </Button>
          <Button tone={projected && "main"} disabled={!next} onClick={() => turnTo({ chart: next })}>
            {tell("lesson.present.next")}
          </Button>
        </div>
        {next ? (
          <div class="presenter-note">
            <h2>{tell("lesson.present.upNext", { title: say({ key: `debrief.tab.${next}` }) })}</h2>
            <p>{noteOn(lesson, next, "ask", translator)}</p>
            <div class="presenter-preview" inert data-window>
              <PresentedChart figures={figures} choices={{ chart: next }} />
            </div>
          </div>
        ) : (
          at >= 0 && <p class="faint">{tell("lesson.present.last")}</p>
        )}
      </div>
    </div>
  );
}

export default withMessages(["debrief"], Presenter);
