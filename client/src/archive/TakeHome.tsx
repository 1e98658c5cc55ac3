import { useId, useState } from "preact/hooks";
import { useDesk } from "../gateway/desk";
import { saveFile } from "../gateway/saveFile";
import { ArchiveService, ExportForm } from "../gen/protos/archive_pb";
import type { Sentence } from "../gen/protos/game_pb";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { useWords } from "../i18n/translator";
import { EraseGame } from "./EraseGame";
import "./archive.css";

const FORMS = [
  ["report", ExportForm.REPORT],
  ["workbook", ExportForm.WORKBOOK],
  ["tables", ExportForm.TABLES],
] as const;

interface Props {
  /** Its name on the shelf; "" is the current one. */
  game: string;
  erasable?: boolean;
  onErased?: () => void;
}

/** A game's downloads, and erasing who played it. */
export function TakeHome({ game, erasable = true, onErased }: Props) {
  const { say, tell } = useWords();
  const call = useDesk();
  const group = useId();
  const [withNames, setWithNames] = useState(false);
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ saved?: string; refusal?: Sentence }>({});

  async function download(form: ExportForm) {
    if (busy) return;
    setBusy(true);
    setOutcome({});
    const { reply, refusal } = await call(ArchiveService.method.exportGame, { game, form, withNames });
    if (reply) saveFile(reply.fileName, reply.content, reply.mediaType);
    setOutcome({ saved: reply?.fileName, refusal });
    setBusy(false);
  }

  return (
    <Card title={say("ui.takeHome.title")}>
      <fieldset class="take-home-names">
        <legend class="unseen">{say("ui.takeHome.names")}</legend>
        {(["anonymous", "named"] as const).map((choice) => (
          <label class="check" key={choice}>
            <input
              type="radio"
              name={group}
              checked={withNames === (choice === "named")}
              onChange={() => setWithNames(choice === "named")}
            />
            <span>
              <b>{say(`ui.takeHome.${choice}`)}</b>
              <small>{say(`ui.takeHome.${choice}.help`)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <ul class="take-home-files">
        {FORMS.map(([name, form]) => (
          <li key={name}>
            <Button
              tone={name === "report" ? "main" : undefined}
              busy={busy}
              onClick={() => void download(form)}
            >
              {say(`ui.takeHome.${name}`)}
            </Button>
            <small>{say(`ui.takeHome.${name}.help`)}</small>
          </li>
        ))}
      </ul>
      <p class="faint" role="status">
        {busy
          ? say("ui.takeHome.busy")
          : outcome.saved
            ? say("ui.takeHome.saved", { file: outcome.saved })
            : say("ui.takeHome.soFar")}
      </p>
      {outcome.refusal && (
        <p class="warning" role="alert">
          {tell(outcome.refusal)}
        </p>
      )}
      {erasable && <EraseGame key={game} game={game} onErased={onErased} />}
    </Card>
  );
}
