import { FlapBoard } from "../design/FlapBoard";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";

export const useSecondsToFixing = () => useSecondsUntil(WORLD, useRoom().world.market?.nextFixingMs ?? 0n);

export function NextFixing() {
  const { tell } = useTranslator();
  const seconds = useSecondsToFixing();
  return (
    <p class="next-fixing" role="timer" aria-live="off">
      <span>{tell("market.nextFixing")}</span> <FlapBoard text={minutesAndSeconds(seconds)} />
    </p>
  );
}
