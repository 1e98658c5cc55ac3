import anchor from "icon:anchor-fill";
import bank from "icon:bank-fill";
import check from "icon:check-bold";
import clock from "icon:clock-bold";
import dice from "icon:dice-five-fill";
import envelope from "icon:envelope-open-fill";
import globe from "icon:globe-hemisphere-west-fill";
import graduation from "icon:graduation-cap-bold";
import notebook from "icon:notebook-fill";
import scales from "icon:scales-fill";
import type { ComponentChildren } from "preact";
import { Icon } from "../../design/Icon";
import type { Lesson } from "../../gen/protos/lessons_pb";
import { useTranslator } from "../../i18n/translator";

const POSTERS: Record<string, string> = {
  devaluation: bank,
  "unequal-starts": scales,
  "foreign-investment": globe,
  "attack-on-the-peg": anchor,
  "who-knew-first": envelope,
  own: notebook,
  none: dice,
};

interface Props {
  /** A shipped lesson's name, `own` or `none`. */
  poster: string;
  title: string;
  aim: string;
  lesson?: Lesson;
  chosen: boolean;
  onChoose?: () => void;
  children?: ComponentChildren;
}

export function LessonCard({ poster, title, aim, lesson, chosen, onChoose, children }: Props) {
  const { tell, say } = useTranslator();
  return (
    <li class={`lesson-card poster-${poster} ${chosen ? "chosen" : ""}`}>
      <button type="button" aria-pressed={chosen} disabled={!onChoose} onClick={onChoose}>
        <span class="lesson-poster sunburst">
          <Icon path={POSTERS[poster] ?? notebook} />
          {chosen && (
            <span class="lesson-chosen">
              <Icon path={check} /> {tell("lesson.chosen")}
            </span>
          )}
        </span>
        <strong class="lesson-title">{title}</strong>
        <span class="lesson-aim">{aim}</span>
        <span class="lesson-facts">
          {lesson !== undefined && lesson.minutes > 0 && (
            <span>
              <Icon path={clock} /> {tell("lesson.length", { minutes: lesson.minutes })}
            </span>
          )}
          {lesson?.level && (
            <span>
              <Icon path={graduation} /> {say({ key: `lesson.level.${lesson.level}` })}
            </span>
          )}
        </span>
      </button>
      {children && <div class="controls">{children}</div>}
    </li>
  );
}
