import { FlapBoard } from "../design/FlapBoard";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";

export const useSecondsToFixing = () => useSecondsUntil(WORLD, useRoom().world.market?.nextFixingMs ?? 0n);

/** What is left of the market before the bell, once that is one fixing or none. */
export function useEnding() {
  const { market, bellMs } = useRoom().world;
  if (!market?.lastFixing) return undefined;
  return market.nextFixingMs < bellMs ? "lastFixing" : "closed";
}

export function LastFixingNote() {
  const { tell } = useTranslator();
  const ending = useEnding();
  return ending ? <p class="note last-fixing">{tell(`market.${ending}.explained`)}</p> : null;
}

export function NextFixing() {
  const { tell } = useTranslator();
  const seconds = useSecondsToFixing();
  const ending = useEnding();
  if (ending === "closed") return <p class="next-fixing">{tell("market.closed")}</p>;
  return (
    <p class="next-fixing" role="timer" aria-live="off">
      <span>{tell(`market.${ending ?? "nextFixing"}`)}</span> <FlapBoard text={minutesAndSeconds(seconds)} />
    </p>
  );
}
