import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { useAsk } from "../gateway/context";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { imprintsOf, particularsOf } from "./imprints";
import { Keepsake } from "./Keepsake";

/** Plain HTTP has no sharing and no clipboard. So the picture is downloaded, and shown to be pressed and held. */
export default function SavePicture({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const ask = useAsk();
  const words = useWords();
  const { say } = words;
  const [picture, setPicture] = useState<string>();
  const [failed, setFailed] = useState(false);

  async function save() {
    const reply = holder.passportSigned ? await ask("showPassport", { player: holder.id }) : undefined;
    const png = await photograph(
      <Keepsake
        title={say("ui.passport.title")}
        game={say("ui.title")}
        particulars={particularsOf(holder, room, words)}
        drawings={reply?.passport}
        imprints={room.countryIds.flatMap((country) => imprintsOf(holder, country, room, words))}
      />,
    );
    setPicture(png);
    setFailed(false);
    Object.assign(document.createElement("a"), {
      href: png,
      download: `${say("ui.passport.file")}.png`,
    }).click();
  }

  return (
    <>
      <Button onClick={() => void save().catch(() => setFailed(true))}>{say("ui.passport.save")}</Button>
      {failed && <p role="alert">{say("ui.passport.unsaved")}</p>}
      {picture && (
        <figure class="keepsake">
          <figcaption class="faint">{say("ui.passport.saved")}</figcaption>
          <img src={picture} alt={say("ui.passport.of", { player: holder.id })} />
        </figure>
      )}
    </>
  );
}

/** An SVG element as the address of a PNG. */
async function photograph(drawing: VNode): Promise<string> {
  const easel = document.createElement("div");
  render(drawing, easel);
  const svg = new XMLSerializer().serializeToString(easel.firstChild ?? easel);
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
