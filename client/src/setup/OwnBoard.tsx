import { useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { saveFile } from "../gateway/saveFile";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { FileButton } from "./FileButton";
import { lobby } from "./lobbyApi";

/** A facilitator's own edition: a file to start from, and the way to bring it back as a table. */
export function OwnBoard({ onAdded }: { onAdded: () => void }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [added, setAdded] = useState<string>();

  async function download() {
    const reply = await run(lobby.starterBoard, { basedOn: room.edition(room.firstCountry).code });
    if (reply) saveFile("campus.toml", reply.toml, "application/toml");
  }

  async function add(file: { fileName: string; content: Uint8Array }) {
    setAdded(undefined);
    if (!(await run(lobby.loadSetUp, file))) return;
    setAdded(file.fileName);
    onAdded();
  }

  return (
    <>
      <p class="faint">{tell("ui.ownBoard.help")}</p>
      <div class="controls">
        <Button busy={busy} onClick={() => void download()}>
          {tell("ui.ownBoard.starter")}
        </Button>
        <FileButton busy={busy} onChosen={(file) => void add(file)}>
          {tell("ui.ownBoard.add")}
        </FileButton>
        <span class="faint" role="status">
          {added && tell("ui.setUp.loaded", { file: added })}
        </span>
      </div>
      <RefusalAlert refusal={refusal} />
    </>
  );
}
