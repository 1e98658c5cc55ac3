import { useId, useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { saveFile } from "../gateway/saveFile";
import { ArchiveService, ExportForm } from "../gen/protos/archive_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { RefusalAlert } from "../widgets/RefusalAlert";
import "./archive.css";
import { EraseGame } from "./EraseGame";

const FORMS = [
  ["report", ExportForm.REPORT],
  ["workbook", ExportForm.WORKBOOK],
  ["tables", ExportForm.TABLES],
] as const;

interface Props {
  /** The name of a stored game; "" is the current one. */
  game: string;
  erasable?: boolean;
  onErased?: () => void;
}

/** A game's downloads, and erasing who played it. */
export function ExportGame({ game, erasable = true, onErased }: Props) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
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
    <Card title={tell("ui.takeHome.title")}>
      <fieldset class="export-names">
        <legend class="visually-hidden">{tell("ui.takeHome.names")}</legend>
        {(["anonymous", "named"] as const).map((choice) => (
          <label class="check" key={choice}>
            <input
              type="radio"
              name={group}
              checked={withNames === (choice === "named")}
              onChange={() => setWithNames(choice === "named")}
            />
            <span>
              <b>{tell(`ui.takeHome.${choice}`)}</b>
              <small>{tell(`ui.takeHome.${choice}.help`)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <ul class="export-files">
        {FORMS.map(([name, form]) => (
          <li key={name} class="row">
            <Button
              tone={name === "report" ? "main" : undefined}
              busy={busy}
              onClick={() => void download(form)}
            >
              {tell(`ui.takeHome.${name}`)}
            </Button>
            <small>{tell(`ui.takeHome.${name}.help`)}</small>
          </li>
        ))}
      </ul>
      <p class="faint" role="status">
        {busy
          ? tell("ui.takeHome.busy")
          : saved
            ? tell("ui.takeHome.saved", { file: saved })
            : tell("ui.takeHome.soFar")}
      </p>
      <RefusalAlert refusal={refusal} />
      {erasable && <EraseGame key={game} game={game} onErased={onErased} />}
    </Card>
  );
}
