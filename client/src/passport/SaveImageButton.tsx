import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { useAsk } from "../gateway/context";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { passportDetails, stampsOf } from "./contents";
import { PassportImage } from "./PassportImage";

/** Plain HTTP has no sharing and no clipboard. So the picture is downloaded, and shown to be pressed and held. */
export default function SaveImageButton({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const ask = useAsk();
  const translator = useTranslator();
  const { tell } = translator;
  const [image, setImage] = useState<string>();
  const [failed, setFailed] = useState(false);

  async function save() {
    const reply = holder.passportSigned ? await ask("showPassport", { player: holder.id }) : undefined;
    const png = await toPng(
      <PassportImage
        title={tell("ui.passport.title")}
        game={tell("ui.title")}
        details={passportDetails(holder, room, translator)}
        drawings={reply?.passport}
        stampList={room.countryIds.flatMap((country) => stampsOf(holder, country, room, translator))}
      />,
    );
    setImage(png);
    setFailed(false);
    Object.assign(document.createElement("a"), {
      href: png,
      download: `${tell("ui.passport.file")}.png`,
    }).click();
  }

  return (
    <>
      <Button onClick={() => void save().catch(() => setFailed(true))}>{tell("ui.passport.save")}</Button>
      {failed && <p role="alert">{tell("ui.passport.unsaved")}</p>}
      {image && (
        <figure class="passport-image">
          <figcaption class="faint">{tell("ui.passport.saved")}</figcaption>
          <img src={image} alt={tell("ui.passport.of", { player: holder.id })} />
        </figure>
      )}
    </>
  );
}

/** An SVG element as the address of a PNG. */
async function toPng(drawing: VNode): Promise<string> {
  const container = document.createElement("div");
  render(drawing, container);
  const svg = new XMLSerializer().serializeToString(container.firstChild ?? container);
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL("image/png");
}
