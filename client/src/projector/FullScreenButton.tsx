import corners from "icon:corners-out-bold";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { ToolButton } from "./ToolButton";

/** Nothing, in a browser that cannot fill the screen. */
export function FullScreenButton({ wordless }: { wordless?: boolean }) {
  const label = useTranslator().tell("ui.fullScreen");
  if (!document.fullscreenEnabled) return null;
  const toggle = () =>
    void (
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
    ).catch(() => undefined);
  return wordless ? (
    <ToolButton icon={corners} label={label} onClick={toggle} />
  ) : (
    <Button tone="quiet" onClick={toggle}>
      {label}
    </Button>
  );
}
