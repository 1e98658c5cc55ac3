import type { Telegram } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";

/** News that the rest of the room has yet to hear, on its strips of tape. */
export function TelegramText({ telegram: { country, percent, publicMs } }: { telegram: Telegram }) {
  const { tell } = useTranslator();
  const time = minutesAndSeconds(useSecondsUntil(WORLD, publicMs));
  const way = percent < 0 ? "down" : "up";
  return (
    <div class="telegram">
      <p>
        <strong class="sign">
          {tell(`market.telegram.${way}`, { country, percent: Math.abs(percent) })}
        </strong>
      </p>
      <p>
        {tell(`market.telegram.${way}.hint`)}{" "}
        <span role="timer" aria-live="off">
          {tell("market.telegram.secret", { time })}
        </span>
      </p>
    </div>
  );
}
