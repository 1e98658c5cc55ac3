import { useEffect, useState } from "preact/hooks";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { playStampSound } from "../widgets/sounds";
import { useTimeout } from "../widgets/useTimeout";
import { stampsEarned, stampsOf } from "./contents";
import { Stamp } from "./Stamp";

/** When the stamp meets the paper in `styles/passport.css`. */
const FALL_MS = 260;
const SHOWN_MS = 2_800;

/** Brings a new stamp down on whatever page is open. Taps go through it. */
export function StampAnimation({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const [seen, setSeen] = useState(holder);
  const naturalized = holder.citizenships.find((id) => !seen.citizenships.includes(id));
  const stamped = room.countryIds.find((id) => stampsEarned(holder, id) > stampsEarned(seen, id));
  const country = naturalized ?? stamped;
  const stampData = country
    ? stampsOf(holder, country, room, translator).at(naturalized ? 0 : -1)
    : undefined;
  const landing = stampData && `${stampData.table} ${stampData.number ?? ""}`;
  const [landed, setLanded] = useState<string>();

  useEffect(() => {
    if (landing === undefined || landing === landed) {
      setSeen(holder);
      setLanded(undefined);
    }
  }, [holder, landing, landed]);

  useTimeout(playStampSound, stampData && FALL_MS, landing);
  useTimeout(() => setLanded(landing), stampData && SHOWN_MS, landing);

  return (
    <div class="stamp-animation" aria-live="polite">
      {stampData && (
        <div key={landing} class="paper">
          <Stamp stampData={stampData} fresh />
          <p>
            {translator.tell(naturalized ? "ui.passport.naturalized" : "ui.passport.stamped", { country })}
          </p>
        </div>
      )}
    </div>
  );
}
