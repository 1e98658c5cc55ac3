import { useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { saveFile } from "../gateway/saveFile";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { FileButton } from "./FileButton";
import { lobby } from "./lobbyApi";

/** The set-up as a TOML file, for next term or for a colleague. */
export function SetUpFile({ unsaved, onLoaded }: { unsaved: boolean; onLoaded: () => void }) {
  const { preset } = useRoom().settings;
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [loaded, setLoaded] = useState<string>();

  async function download() {
    const reply = await run(lobby.saveSetUp, {});
    if (reply) saveFile(`${preset}.toml`, reply.toml, "application/toml");
  }

  async function load(file: { fileName: string; content: Uint8Array }) {
    setLoaded(undefined);
    if (!(await run(lobby.loadSetUp, file))) return;
    setLoaded(file.fileName);
    onLoaded();
  }

  return (
    <>
      <div class="controls">
        <Button disabled={unsaved} busy={busy} onClick={() => void download()}>
          {tell("ui.setUp.download")}
        </Button>
        <FileButton busy={busy} onChosen={(file) => void load(file)}>
          {tell("ui.setUp.load")}
        </FileButton>
        <span class="faint" role="status">
          {loaded && tell("ui.setUp.loaded", { file: loaded })}
        </span>
      </div>
      <RefusalAlert refusal={refusal} />
    </>
  );
}
