import { useState } from "preact/hooks";
import { saveFile } from "../gateway/saveFile";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { FileButton } from "./FileButton";
import { lobby } from "./lobbyApi";
import { Problem } from "./Problem";
import { useErrand } from "./useLobby";

/** The set-up as a TOML file, for next term or for a colleague. */
export function SetUpFile({ unsaved, onLoaded }: { unsaved: boolean; onLoaded: () => void }) {
  const { preset } = useRoom().settings;
  const { say } = useWords();
  const { run, busy, refusal } = useErrand();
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
          {say("ui.setUp.download")}
        </Button>
        <FileButton busy={busy} onChosen={(file) => void load(file)}>
          {say("ui.setUp.load")}
        </FileButton>
        <span class="faint" role="status">
          {loaded && say("ui.setUp.loaded", { file: loaded })}
        </span>
      </div>
      <Problem refusal={refusal} />
    </>
  );
}
