import type { Key } from "../i18n/translator";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { SelectField, type ValueProps } from "../widgets/fields";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { SquarePicker } from "../widgets/pickers";

/** The effects that a card may be given, each with the labels of the fields that it needs. */
const EFFECTS: Record<string, { target?: Key; amount?: Key; amount2?: Key }> = {
  collect: { amount: "ui.newCard.money" },
  pay: { amount: "ui.newCard.money" },
  collect_from_each_player: { amount: "ui.newCard.money" },
  pay_each_player: { amount: "ui.newCard.money" },
  repairs: { amount: "ui.newCard.perHouse", amount2: "ui.newCard.perHotel" },
  advance_to: { target: "ui.newCard.target" },
  move_back: { amount: "ui.newCard.squares" },
  nearest_railroad: { amount: "ui.newCard.timesRent" },
  nearest_utility: { amount: "ui.newCard.timesThrow" },
  go_to_jail: {},
  get_out_of_jail: {},
};

/** What has been typed so far. */
export const BLANK_EFFECT = { effect: "collect", target: "", amount: "", amount2: "" };
export type EffectDraft = typeof BLANK_EFFECT;

/** The fields of a `Card` that say what it does. */
export function effectOf({ effect, target, amount, amount2 }: EffectDraft) {
  return { effect, target: Number(target), amount: wholeNumber(amount), amount2: wholeNumber(amount2) };
}

export function EffectFields({ country, value, onChange }: ValueProps<EffectDraft> & { country: string }) {
  const { currency, squares, cards } = useRoom().edition(country);
  const { tell, say } = useTranslator();
  const needs = EFFECTS[value.effect] ?? {};
  // A card may not lead on to another card.
  const targets = [...squares.keys()].filter((at) => !cards.some(({ deck }) => deck === squares[at]?.kind));

  return (
    <>
      <SelectField
        label={tell("ui.newCard.effect")}
        options={Object.keys(EFFECTS).map((name) => [name, say({ key: `ui.effect.${name}` })])}
        value={value.effect}
        onChange={(effect) => onChange({ ...BLANK_EFFECT, effect })}
      />
      {needs.target && (
        <SquarePicker
          label={tell(needs.target)}
          country={country}
          among={targets}
          value={value.target}
          onChange={(target) => onChange({ ...value, target })}
        />
      )}
      {(["amount", "amount2"] as const).map((field) => {
        const label = needs[field];
        return (
          label && (
            <NumberField
              key={field}
              label={tell(label, { currency })}
              required
              value={value[field]}
              onChange={(typed) => onChange({ ...value, [field]: typed })}
            />
          )
        );
      })}
    </>
  );
}
