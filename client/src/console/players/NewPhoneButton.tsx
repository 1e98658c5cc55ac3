import { useState } from "preact/hooks";
import { useAsk } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { QrCodeDialog } from "../access/QrCodeDialog";
import { offerOf } from "../CommandControl";

/** Shows a new key to the seat. The old phone works until another has scanned it. */
export function NewPhoneButton({ player: { id: player } }: { player: PlayerView }) {
  const revoking = offerOf(useRoom(), "revokeKey", { player });
  const ask = useAsk();
  const { tell } = useTranslator();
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
        {tell("ui.do.revokeKey")}
      </Button>
      {url && (
        <QrCodeDialog
          title={tell("ui.seatDesk.scan", { player })}
          help={tell("ui.seatDesk.scan.help")}
          url={url}
          onClose={() => setUrl(undefined)}
        />
      )}
    </>
  );
}
