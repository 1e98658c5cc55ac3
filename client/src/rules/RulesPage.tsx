import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { chaptersOf } from "./chapters";
import "./rules.css";

/** The rules of this very game, with amounts in the money of the reader's table. */
export function RulesPage({ country }: { country?: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say, table } = translator;
  const { settings, countries, viewer } = room;
  const reader = room.player(viewer.player);
  const here = room.country(reader ? tableOf(reader) : (country ?? viewer.country)) ?? countries[0];
  if (!here) return null;

  return (
    <article class="rules-page" aria-label={tell("rules.title")}>
      {chaptersOf({ settings, countries, here }, translator).map(
        ({ icon, title, paragraphs, countries: only }, index) => (
          <section key={index} class="card">
            <h2>
              <Icon path={icon} /> {say(title)}
            </h2>
            {only && <p class="faint">{tell("rules.only", { tables: only.map(table).join(" · ") })}</p>}
            {paragraphs.map((paragraph) => (
              <p key={paragraph.key}>{say(paragraph)}</p>
            ))}
          </section>
        ),
      )}
    </article>
  );
}
