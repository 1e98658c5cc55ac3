import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { chaptersOf } from "../rules/chapters";
import { hasLocalRules } from "../rules/localRules";
import { FittedSheet } from "./Sheet";

/** What the screens say when it matters, or a player would expect anyway. */
const LEFT_OUT = new Set(
  ["approval", "pace.free", "gap", "ballotGap", "changeVotes", "resign", "bell", "rates.fixed"].map(
    (key) => `rules.${key}`,
  ),
);
const MOST_TABLES_NAMED = 6;

export function RulesSummary() {
  const { settings, countries } = useRoom();
  const translator = useTranslator();
  const { tell, say, country, knows } = translator;
  const here = countries.find(({ id }) => !hasLocalRules(id, knows)) ?? countries[0];
  if (!here) return null;
  const tables = (ids: string[]) => (ids.length > MOST_TABLES_NAMED ? ids : ids.map(country)).join(", ");

  return (
    <FittedSheet class="rules-summary">
      <h1>{tell("rules.title")}</h1>
      <div>
        {chaptersOf({ settings, countries, here, brief: true }, translator).map(
          ({ icon, title, paragraphs, countries: only }, index) => (
            <section key={index}>
              <h2>
                <Icon path={icon} /> {say(title)}
              </h2>
              {only && <p class="faint">{tell("rules.only", { tables: tables(only) })}</p>}
              {paragraphs.map(
                (paragraph) => !LEFT_OUT.has(paragraph.key) && <p key={paragraph.key}>{say(paragraph)}</p>,
              )}
            </section>
          ),
        )}
      </div>
    </FittedSheet>
  );
}
