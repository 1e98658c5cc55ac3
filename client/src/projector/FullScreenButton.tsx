import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";

/** Nothing, in a browser that cannot fill the screen. */
export function FullScreenButton() {
  const { tell } = useTranslator();
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <Button tone="quiet" onClick={() => void toggle().catch(() => undefined)}>
      {tell("ui.fullScreen")}
    </Button>
  );
}
