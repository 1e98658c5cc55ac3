import { useEffect, useRef, useState } from "preact/hooks";
import { useAsk } from "../../gateway/context";
import { saveFile } from "../../gateway/saveFile";
import type { Statement } from "../../gen/protos/debrief_pb";
import type { ShowAnswersResponse } from "../../gen/protos/gateway_pb";
import { useTranslator } from "../../i18n/translator";
import { useWording } from "../../polls/wording";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Journal } from "./Journal";
import styles from "./saved.css?raw";
import { StatementPage } from "./StatementPage";

type Answers = Pick<ShowAnswersResponse, "answers" | "polls">;

/** Saves a statement as one page that opens anywhere. On a player's own phone it has their answers too. */
export function SaveStatement({ statement }: { statement: Statement }) {
  const { tell } = useTranslator();
  const ask = useAsk();
  const { viewer } = useRoom();
  const wording = useWording();
  const page = useRef<HTMLDivElement>(null);
  const [own, setOwn] = useState<Answers>();
  const title = tell("debrief.statement.of", { player: statement.player });

  async function save() {
    const reply = viewer.role === "player" ? await ask("showAnswers", {}, { unbidden: true }) : undefined;
    setOwn(reply ?? { answers: [], polls: [] });
  }

  useEffect(() => {
    if (!page.current) return;
    saveFile(`${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.html`, asFile(title, page.current), "text/html");
    setOwn(undefined);
  }, [own, title]);

  return (
    <>
      <Button onClick={() => void save()}>{tell("polls.statement.save")}</Button>
      {own && (
        <div ref={page} hidden>
          <h1>{title}</h1>
          <StatementPage statement={statement} />
          {own.answers.length > 0 && <h2>{tell("polls.statement.answers")}</h2>}
          {own.polls.flatMap((poll) =>
            own.answers
              .filter((answer) => answer.poll === poll.id)
              .map((answer) => (
                <section key={poll.id}>
                  <h3>{wording.question(poll)}</h3>
                  <p>{wording.answer(poll, answer)}</p>
                </section>
              )),
          )}
          <h2>{tell("debrief.journal")}</h2>
          <Journal entries={statement.journal} />
        </div>
      )}
    </>
  );
}

/** The browser writes the markup, so a name or an answer stays text. */
function asFile(title: string, content: HTMLElement): string {
  const file = document.implementation.createHTMLDocument(title);
  const meta = (attributes: Record<string, string>) => {
    const element = file.createElement("meta");
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  file.documentElement.lang = document.documentElement.lang;
  file.head.prepend(meta({ charset: "utf-8" }), meta({ name: "viewport", content: "width=device-width" }));
  file.body.append(...[...content.children].map((child) => child.cloneNode(true)));
  // This page's policy lets no style element be made, even for another document.
  return `<!doctype html>\n${file.documentElement.outerHTML.replace("</head>", `<style>${styles}</style></head>`)}`;
}
