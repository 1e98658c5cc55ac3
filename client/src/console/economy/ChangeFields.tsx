import { useTranslator } from "../../i18n/translator";
import { SelectField, type ValueProps } from "../../widgets/fields";
import { NumberField, wholeNumber } from "../../widgets/numberFields";

/** A change of a currency's value, and the notice that the room is given. */
export interface Change {
  percent: number;
  seconds: number;
}

export interface ChangeDraft {
  direction: string;
  percent: string;
  seconds: string;
}

export const USUAL_NEWS: Change = { percent: -20, seconds: 0 };

const NOTICES = [0, 10, 30, 60, 120, 300];
const MOST_PERCENT: Record<string, bigint> = { down: 99n, up: 1000n };

export function draftOf({ percent, seconds }: Change = { percent: -40, seconds: 60 }): ChangeDraft {
  return {
    direction: percent < 0 ? "down" : "up",
    percent: String(Math.abs(percent)),
    seconds: String(seconds),
  };
}

export function changeOf({ direction, percent, seconds }: ChangeDraft): Change {
  return {
    percent: Number(wholeNumber(percent)) * (direction === "down" ? -1 : 1),
    seconds: Number(seconds),
  };
}

/** Which way the value goes, and how far. */
export function SizeFields({ value: draft, onChange }: ValueProps<ChangeDraft>) {
  const { tell } = useTranslator();
  return (
    <>
      <SelectField
        label={tell("ui.economy.direction")}
        options={[
          ["down", tell("ui.economy.down")],
          ["up", tell("ui.economy.up")],
        ]}
        value={draft.direction}
        onChange={(direction) => onChange({ ...draft, direction })}
      />
      <NumberField
        label={tell("ui.economy.percent")}
        least={1n}
        most={MOST_PERCENT[draft.direction]}
        required
        value={draft.percent}
        onChange={(percent) => onChange({ ...draft, percent })}
      />
    </>
  );
}

export function ChangeFields({ value: draft, onChange }: ValueProps<ChangeDraft>) {
  const { tell } = useTranslator();
  const notices = [...new Set([...NOTICES, Number(draft.seconds)])].sort((one, other) => one - other);
  return (
    <>
      <SizeFields value={draft} onChange={onChange} />
      <SelectField
        label={tell("ui.economy.when")}
        options={notices.map((seconds) => [
          String(seconds),
          tell(seconds ? "ui.economy.announced" : "ui.economy.atOnce", { seconds }),
        ])}
        value={draft.seconds}
        onChange={(seconds) => onChange({ ...draft, seconds })}
      />
    </>
  );
}
