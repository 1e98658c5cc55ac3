import globe from "icon:globe-hemisphere-west-fill";
import { bisectRight } from "d3-array";
import { useLayoutEffect, useState } from "preact/hooks";
import { Flag } from "../../design/Flag";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { WORLD } from "../../room/room";
import { useSize } from "../../widgets/useSize";
import { MomentAnchor } from "../address/MomentAnchor";
import { gameTime } from "../gameTime";
import type { Log } from "../recording/log";

const ROW_PX = 54;
const SPARE_ROWS = 4;

/** Only the rows in sight exist, so that the length of the game does not matter. It keeps up with `seq`. */
export function EventList({ log, listed, seq }: { log: Log; listed: number[]; seq: number }) {
  const { tell, say } = useTranslator();
  const { ref, from, to, measure } = useWindow(Math.max(bisectRight(listed, seq) - 1, 0), listed);
  const now = log.stepOf(seq);

  return (
    <div ref={ref} class="replay-list" onScroll={measure}>
      {listed.length === 0 && <p class="faint">{tell("ui.replay.nothingFound")}</p>}
      <ol
        class="replay-events"
        aria-label={tell("ui.replay.events")}
        style={{ height: `${listed.length * ROW_PX}px` }}
      >
        {listed.slice(from, to).map((event, offset) => {
          const step = log.stepOf(event);
          const text = say(log.sentence(event));
          return (
            <li
              key={event}
              class={step === now ? "present" : event > now.last ? "to-come" : undefined}
              style={{ top: `${(from + offset) * ROW_PX}px`, height: `${ROW_PX}px` }}
              aria-current={event === seq}
              aria-posinset={from + offset + 1}
              aria-setsize={listed.length}
            >
              <MomentAnchor to={{ seq: event }}>
                <span aria-hidden="true">
                  {step.ledger === WORLD ? <Icon path={globe} /> : <Flag country={step.ledger} />}
                </span>
                {log.isUndone(event) ? <s class="told">{text}</s> : <span class="told">{text}</span>}
                {log.isUndone(event) && <span class="tag">{tell("ui.replay.undone")}</span>}
                <small class="when">{gameTime(step.ms / 1000)}</small>
              </MomentAnchor>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Which rows are in sight. Row `wanted` is brought to the middle when it nears an edge. */
function useWindow(wanted: number, listed: number[]) {
  const [ref, { height }] = useSize<HTMLDivElement>();
  const [top, setTop] = useState(0);
  const measure = () => setTop(Math.floor((ref.current?.scrollTop ?? 0) / ROW_PX));

  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const down = wanted * ROW_PX - list.scrollTop;
    if (down < 0 || down > height - 2 * ROW_PX) list.scrollTop = wanted * ROW_PX - (height - ROW_PX) / 2;
    setTop(Math.floor(list.scrollTop / ROW_PX));
  }, [ref, wanted, listed, height]);

  return {
    ref,
    measure,
    from: Math.max(top - SPARE_ROWS, 0),
    to: top + Math.ceil(height / ROW_PX) + SPARE_ROWS,
  };
}
