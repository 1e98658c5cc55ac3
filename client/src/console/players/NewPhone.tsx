import { useState } from "preact/hooks";
import { useAsk } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { LargeCode } from "../access/LargeCode";
import { offerOf } from "../offers";

/** Shows a new key to the seat. The old phone works until another has scanned it. */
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
    setUrl((await ask("issueKey", { player, replacing: true }))?.url);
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
