import { useId, useState } from "preact/hooks";
import { saveFile } from "../gateway/saveFile";
import { ArchiveService, ExportForm } from "../gen/protos/archive_pb";
import { useWords } from "../i18n/translator";
import { Problem } from "../setup/Problem";
import { useErrand } from "../setup/useLobby";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import "./archive.css";
import { EraseGame } from "./EraseGame";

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
  const { say } = useWords();
  const { run, busy, refusal } = useErrand();
  const group = useId();
  const [withNames, setWithNames] = useState(false);
  const [saved, setSaved] = useState<string>();

  async function download(form: ExportForm) {
    if (busy) return;
    const reply = await run(ArchiveService.method.exportGame, { game, form, withNames });
    if (reply) saveFile(reply.fileName, reply.content, reply.mediaType);
    setSaved(reply?.fileName);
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
          : saved
            ? say("ui.takeHome.saved", { file: saved })
            : say("ui.takeHome.soFar")}
      </p>
      <Problem refusal={refusal} />
      {erasable && <EraseGame key={game} game={game} onErased={onErased} />}
    </Card>
  );
}
