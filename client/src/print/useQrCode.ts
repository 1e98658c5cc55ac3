import { useEffect, useState } from "preact/hooks";
import { useAsk } from "../gateway/context";

/** The address of an image of `text` as a QR code, once the gateway has drawn it. */
export function useQrCode(text: string): string | undefined {
  const ask = useAsk();
  const [drawn, setDrawn] = useState<{ text: string; image?: string }>();
  useEffect(
    () => void ask("drawCode", { text }).then((reply) => setDrawn({ text, image: reply?.image })),
    [ask, text],
  );
  return drawn?.text === text ? drawn.image : undefined;
}
