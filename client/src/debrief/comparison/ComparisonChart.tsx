import { useTranslator } from "../../i18n/translator";
import { SelectField } from "../../widgets/fields";
import { Tabs } from "../../widgets/Tabs";
import type { ChartProps } from "../charts/figures";
import { useChoice } from "../choices";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { LinePlot, MOST_NAMED } from "../plots/LinePlot";
import { bandOf, MEASURES, valuesAt } from "./bands";
import { REMATCHES, useComparison } from "./useComparison";

const WAYS = ["courseLines", "courseBand", "botLines", "botBand"] as const;
/** The band of the bots' games holds nine in ten. */
const SPARE = 0.05;

/** This game with the others of its course, or with bots' games from the same start. */
export function ComparisonChart({ figures: { timeline, shocks } }: ChartProps) {
  const { tell, say } = useTranslator();
  const { decimal, percent } = useNumbers();
  const [picked, setPicked] = useChoice("pick");
  const [by, setBy] = useChoice("by");
  const { course, rematches, problem } = useComparison(by.startsWith("bot"));
  const measure = MEASURES.find((one) => one === picked) ?? "gini";
  const way = WAYS.find((one) => one === by) ?? "courseLines";
  const isBots = way.startsWith("bot");
  const format = measure === "gini" ? decimal : percent;

  const games = isBots ? rematches : (course?.others ?? []);
  const others = games.map((game) => ({
    title: game.title,
    values: valuesAt(timeline.seconds, game, measure),
  }));
  const own = course?.own ? valuesAt(timeline.seconds, course.own, measure) : [];
  const ownTitle = [course?.own?.title].find(Boolean) ?? tell("debrief.compare.own");
  const last = (values: number[]) => values.at(-1) ?? 0;
  const isBand = way.endsWith("Band") && others.length > 1;
  const areNamed = !isBots && others.length < MOST_NAMED;
  const lines = others.map(({ title, values }) => ({
    label: areNamed ? title : undefined,
    skipped: 0,
    values,
  }));

  const isComing = !course || (isBots && rematches.length < REMATCHES);
  const finding =
    others.length > 0 &&
    tell(isBots ? "debrief.compare.bots" : "debrief.compare.course", {
      value: format(last(own)),
      lower: others.filter(({ values }) => last(values) < last(own)).length,
      count: others.length,
    });
  const progress = problem
    ? say(problem)
    : isComing
      ? tell("debrief.compare.coming")
      : others.length === 0 && tell("debrief.compare.alone");
  const title = tell("debrief.title.comparison");

  return (
    <ChartFrame
      title={title}
      finding={[finding, progress].filter(Boolean).join(" ")}
      reading={tell(`debrief.compare.reading.${way}`)}
      cells={() => [
        [tell("debrief.compare.game"), tell(`debrief.compare.measure.${measure}`)],
        [ownTitle, format(last(own))],
        ...others.map((game, n) => [game.title || String(n + 1), format(last(game.values))]),
      ]}
      controls={
        <>
          <Tabs
            look="chips"
            label={tell("debrief.figure")}
            tabs={MEASURES.map((id) => ({ id, label: tell(`debrief.compare.measure.${id}`) }))}
            current={measure}
            onChange={setPicked}
          />
          <SelectField
            label={tell("debrief.compare.with")}
            options={WAYS.map((id) => [id, tell(`debrief.compare.way.${id}`)])}
            value={way}
            onChange={setBy}
          />
        </>
      }
    >
      {course && (
        <LinePlot
          {...{ title, timeline, shocks, format }}
          lines={[{ label: ownTitle, skipped: 0, values: own }, ...(isBand ? [] : lines)]}
          band={
            isBand
              ? bandOf(
                  others.map(({ values }) => values),
                  isBots ? SPARE : 0,
                )
              : undefined
          }
        />
      )}
    </ChartFrame>
  );
}
