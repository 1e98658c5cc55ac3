import { useTranslator } from "../../i18n/translator";
import { useQrCode } from "../../print/useQrCode";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import "./access.css";

interface Props {
  title: string;
  help: string;
  url: string;
  onClose: () => void;
}

/** A link with a key in it, for another device to scan. */
export function QrCodeDialog({ title, help, url, onClose }: Props) {
  const { tell } = useTranslator();
  const image = useQrCode(url);
  if (!image) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <img class="large-code" src={image} alt={tell("ui.seatDesk.code")} />
      <p>{help}</p>
      <a href={url} target="_blank" rel="noreferrer">
        {tell("ui.seatDesk.link")}
      </a>
      <Button focused tone="main" onClick={onClose}>
        {tell("ui.close")}
      </Button>
    </Dialog>
  );
}
