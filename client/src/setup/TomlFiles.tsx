import { useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { saveFile } from "../gateway/saveFile";
import { useTranslator, type Key } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { FileButton } from "./FileButton";
import { lobby } from "./lobbyApi";

/** The set-up as a TOML file, for next term or for a colleague. */
export function SetUpFile({ unsaved, onLoaded }: { unsaved: boolean; onLoaded: () => void }) {
  const { preset } = useRoom().settings;
  return (
    <TomlButtons
      name={preset}
      labels={["ui.setUp.download", "ui.setUp.load"]}
      fetchToml={(run) => run(lobby.saveSetUp, {})}
      {...{ unsaved, onLoaded }}
    />
  );
}

/** A facilitator's own edition: a file to start from, and the way to bring it back as a table. */
export function OwnBoardFile({ onLoaded }: { onLoaded: () => void }) {
  const room = useRoom();
  const basedOn = room.edition(room.firstCountry).code;
  return (
    <>
      <p class="faint">{useTranslator().tell("ui.ownBoard.help")}</p>
      <TomlButtons
        name="campus"
        labels={["ui.ownBoard.starter", "ui.ownBoard.add"]}
        fetchToml={(run) => run(lobby.starterBoard, { basedOn })}
        onLoaded={onLoaded}
      />
    </>
  );
}

interface Props {
  name: string;
  labels: [download: Key, load: Key];
  fetchToml: (run: ReturnType<typeof useHttpRequest>["run"]) => Promise<{ toml: string } | undefined>;
  unsaved?: boolean;
  onLoaded: () => void;
}

function TomlButtons({ name, labels, fetchToml, unsaved, onLoaded }: Props) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [loaded, setLoaded] = useState<string>();

  async function download() {
    const reply = await fetchToml(run);
    if (reply) saveFile(`${name}.toml`, reply.toml, "application/toml");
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
          {tell(labels[0])}
        </Button>
        <FileButton busy={busy} onChosen={(file) => void load(file)}>
          {tell(labels[1])}
        </FileButton>
        <span class="faint" role="status">
          {loaded && tell("ui.setUp.loaded", { file: loaded })}
        </span>
      </div>
      <RefusalAlert refusal={refusal} />
    </>
  );
}
