import { useTranslator } from "../i18n/translator";
import { Tabs } from "../widgets/Tabs";
import { useChoice } from "./choices";

/** What a chart's bars stand for, and the chips that change it. */
export function useGrouping<Grouping extends "countries" | "deals" | "players">(
  groupings: readonly Grouping[],
  usual: Grouping,
) {
  const { tell } = useTranslator();
  const [asked, setBy] = useChoice("by");
  const by = groupings.find((id) => id === asked) ?? usual;
  const tabs = groupings.map((id) => ({ id, label: tell(`debrief.by.${id}`) }));
  return {
    by,
    picker: <Tabs look="chips" label={tell("debrief.by")} tabs={tabs} current={by} onChange={setBy} />,
  };
}
