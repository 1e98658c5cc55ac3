import { useState } from "preact/hooks";
import { submit } from "../../actions/useCommand";
import { useAsk } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useWords } from "../../words/words";
import { LargeCode } from "../access/LargeCode";
import { offerOf } from "../offers";

/** Shuts the player's old phone out, and shows the seat's new key for another to scan. */
export function NewPhone({ player: { id: player } }: { player: PlayerView }) {
  const revoking = offerOf(useRoom(), "revokeKey", { player });
  const ask = useAsk();
  const { say } = useWords();
  const [busy, setBusy] = useState(false);
  const [url, setUrl] = useState<string>();
  if (!revoking) return null;

  const show = async () => {
    if (busy) return;
    setBusy(true);
    if (await submit(ask, revoking)) setUrl((await ask("issueKey", { player }))?.url);
    setBusy(false);
  };

  return (
    <>
      <Button busy={busy} onClick={() => void show()}>
        {say("ui.do.revokeKey")}
      </Button>
      {url && (
        <LargeCode
          title={say("ui.seatDesk.scan", { player })}
          help={say("ui.seatDesk.scan.help")}
          url={url}
          onClose={() => setUrl(undefined)}
        />
      )}
    </>
  );
}
