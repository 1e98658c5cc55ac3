import { useEffect, useRef, useState } from "preact/hooks";
import { submit } from "../../actions/useCommand";
import { useAsk } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useWords } from "../../words/words";
import { offerOf } from "../offers";

interface Code {
  url: string;
  image: string;
}

/** Shuts the player's old phone out, and shows the seat's new key for another to scan. */
export function NewPhone({ player: { id: player } }: { player: PlayerView }) {
  const revoking = offerOf(useRoom(), "revokeKey", { player });
  const ask = useAsk();
  const { say } = useWords();
  const [busy, setBusy] = useState(false);
  const [code, setCode] = useState<Code>();

  async function issue(): Promise<Code | undefined> {
    if (revoking && !(await submit(ask, revoking))) return undefined;
    const url = (await ask("issueKey", { player }))?.url;
    const image = url && (await ask("drawCode", { text: url }))?.image;
    return url && image ? { url, image } : undefined;
  }

  async function show() {
    if (busy) return;
    setBusy(true);
    setCode(await issue());
    setBusy(false);
  }

  return (
    <>
      <Button busy={busy} onClick={() => void show()}>
        {say("ui.do.revokeKey")}
      </Button>
      {code && <LargeCode player={player} code={code} onClose={() => setCode(undefined)} />}
    </>
  );
}

function LargeCode({ player, code, onClose }: { player: string; code: Code; onClose: () => void }) {
  const { say } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const title = say("ui.seatDesk.scan", { player });
  return (
    <dialog ref={dialog} class="large-code" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <img src={code.image} alt={say("ui.seatDesk.code")} />
      <p>{say("ui.seatDesk.scan.help")}</p>
      <a href={code.url} target="_blank" rel="noreferrer">
        {say("ui.seatDesk.link")}
      </a>
      <Button focused tone="main" onClick={() => dialog.current?.close()}>
        {say("ui.close")}
      </Button>
    </dialog>
  );
}
