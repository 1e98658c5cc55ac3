import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { isThrow } from "../news/concerns";
import { idOf } from "../news/useKeptNews";
import { useDismissed } from "../notices/useDismissed";
import { useRoom } from "../room/context";
import { NoMotion, prefersReducedMotion } from "../widgets/motion";
import { playDepartureSound, playDiceSound, playMoneySound, playStampSound } from "../widgets/sounds";
import { useTimeout } from "../widgets/useTimeout";
import { freshNews, momentsBetween, type Moment } from "./momentsBetween";

/** What follows from a throw waits for the dice to fall and the token to walk. */
const WALK_MS = 1_200;
const BRIEF_MS = 2_000;
const GRAND_MS = 3_400;
/** When a stamp meets the paper in `moments.css`. */
const IMPACT_MS = 320;
/** More than these would still be on show when the game has long gone on. */
const MOST_WAITING = 4;

interface Staged {
  id: number;
  moment: Moment;
}

export const isGrand = (moment: Moment) =>
  moment.kind === "payment" ? moment.size === "poster" : moment.kind !== "deed";

const isSeen = (moment: Moment) => moment.kind !== "payment" || moment.size !== "line";

function sound(moment: Moment): void {
  if (moment.kind === "payment") playMoneySound(moment.way);
  else if (moment.kind === "journey") playDepartureSound();
  else if (moment.kind !== "deed") playStampSound();
}

/** A player's moments, one at a time and each with its sound, and how to end the one that is on. */
export function useMoments(player: string): [Staged | undefined, () => void] {
  const room = useRoom();
  const isJump = useContext(NoMotion);
  const last = useRef({ room, id: 0 });
  const [waiting, setWaiting] = useState<Staged[]>([]);
  const [walks, setWalks] = useState(false);

  useEffect(() => {
    const before = last.current.room;
    last.current.room = room;
    if (before === room || isJump) return;
    const news = freshNews(before, room, Date.now());
    const moments = momentsBetween(before, room, news, player);
    const hasThrown = news.some((item) => isThrow(item) && item.sentence?.facts.player === player);
    if (hasThrown && room.settings.dice !== "real") playDiceSound();
    if (hasThrown) setWalks(!prefersReducedMotion());
    moments.filter((moment) => !isSeen(moment)).forEach(sound);
    const added = moments.filter(isSeen).map((moment) => ({ id: ++last.current.id, moment }));
    // A new throw wants the board back.
    if (hasThrown || added.length > 0)
      setWaiting((earlier) => [...(hasThrown ? [] : earlier), ...added].slice(-MOST_WAITING));
  }, [room, player, isJump]);

  const current = walks ? undefined : waiting[0];
  const { dismiss } = useDismissed();

  function end() {
    setWaiting((all) => all.filter((each) => each !== current));
    // A passing notice need not repeat what has been seen.
    const id = current?.moment.kind === "payment" && current.moment.id;
    const isBrief = room.notices.some(({ news, lasting }) => news && idOf(news) === id && !lasting);
    if (id && isBrief && !document.hidden) dismiss(id);
  }

  useTimeout(() => setWalks(false), walks ? WALK_MS : undefined);
  useTimeout(() => current && sound(current.moment), current && IMPACT_MS, current);
  useTimeout(end, current && (isGrand(current.moment) ? GRAND_MS : BRIEF_MS), current);
  return [current, end];
}
