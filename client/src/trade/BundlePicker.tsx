import type { FunctionComponent } from "preact";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { CheckField } from "../widgets/fields";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import type { Picked } from "./drafts";
import { CardItem, DeedItem } from "./items";

export function bundleOf({ deeds, cards, cash }: Picked) {
  const sums = Object.entries(cash).map(([country, typed]) => ({ country, amount: wholeNumber(typed) }));
  return { deeds, cards, cash: sums.filter(({ amount }) => amount > 0n) };
}

interface Props {
  title: string;
  holder: string;
  picked: Picked;
  onChange: (picked: Picked) => void;
}

export function BundlePicker({ title, holder, picked, onChange }: Props) {
  const room = useRoom();
  const { tell, country: nameOf } = useTranslator();
  const boards = room.countryIds.map((country) => room.board(country));
  const deeds = boards.flatMap(({ country, deeds }) =>
    deeds.filter(({ owner }) => owner === holder).map(({ square }) => ({ country, square })),
  );
  const cards = boards.flatMap(({ country, cards }) =>
    cards.filter((kept) => kept.holder === holder).map(({ deck, card }) => ({ country, deck, card })),
  );
  const currencies = room.countryIds.filter(
    (country) => room.cash(holder, country) > 0n || picked.cash[country],
  );

  return (
    <fieldset class="stack">
      <legend>{title}</legend>
      <Checklist
        held={deeds}
        picked={picked.deeds}
        Item={DeedItem}
        onChange={(deeds) => onChange({ ...picked, deeds })}
      />
      <Checklist
        held={cards}
        picked={picked.cards}
        Item={CardItem}
        onChange={(cards) => onChange({ ...picked, cards })}
      />
      {currencies.map((country) => (
        <NumberField
          key={country}
          country={country}
          label={tell("ui.trade.cash", {
            country,
            name: nameOf(country),
            most: room.cash(holder, country),
          })}
          value={picked.cash[country] ?? ""}
          onChange={(typed) => onChange({ ...picked, cash: { ...picked.cash, [country]: typed } })}
        />
      ))}
    </fieldset>
  );
}

interface ChecklistProps<Id> {
  held: Id[];
  picked: Id[];
  Item: FunctionComponent<Id>;
  onChange: (picked: Id[]) => void;
}

/** What was picked stays listed if its holder loses it, so that an offer never shrinks unseen. */
function Checklist<Id extends object>({ held, picked, Item, onChange }: ChecklistProps<Id>) {
  const keyOf = (id: Id) => JSON.stringify(id);
  const listed = new Map([...held, ...picked].map((id) => [keyOf(id), id]));
  return [...listed].map(([key, id]) => (
    <CheckField
      key={key}
      label={<Item {...id} />}
      value={picked.some((other) => keyOf(other) === key)}
      onChange={(ticked) =>
        onChange(ticked ? [...picked, id] : picked.filter((other) => keyOf(other) !== key))
      }
    />
  ));
}
