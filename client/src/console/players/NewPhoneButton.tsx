import { useState } from "preact/hooks";
import { useAsk } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { useBusy } from "../../widgets/useBusy";
import { QrCodeDialog } from "../access/QrCodeDialog";
import { offerOf } from "../CommandControl";

/** Shows a new key to the seat. The old phone works until another has scanned it. */
export function NewPhoneButton({ player: { id: player } }: { player: PlayerView }) {
  const revoking = offerOf(useRoom(), "revokeKey", { player });
  const ask = useAsk();
  const { tell } = useTranslator();
  const { busy, unlessBusy } = useBusy();
  const [url, setUrl] = useState<string>();
  if (!revoking) return null;

  const show = async () => setUrl((await ask("issueKey", { player, replacing: true }))?.url);

  return (
    <>
      <Button busy={busy} onClick={() => void unlessBusy(show)}>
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
