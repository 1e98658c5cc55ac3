import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { CardSchema, type Card } from "../gen/protos/game_pb";
import { useRoom } from "../room/context";
import { NumberField, SelectField, TextField, wholeNumber, type Option } from "../widgets/fields";
import { SquarePicker } from "../widgets/pickers";
import type { Key } from "../words/catalogue";
import { useWords } from "../words/words";

const decksOf = (cards: Card[]) => [...new Set(cards.map(({ deck }) => deck))];

export function PutCardOnTopForm({ action }: ControlProps) {
  const { country } = action;
  const { cards } = useRoom().edition(country);
  const { say, tell, word } = useWords();
  const [chosen, setChosen] = useState("0");
  const [typed, setTyped] = useState("");
  // The edition lists only the printed cards. The extra and the added ones are asked for by their id.
  const others = decksOf(cards).map((deck) => create(CardSchema, { deck, effect: "other" }));
  const choices = [...cards, ...others];
  const { deck, id } = choices[Number(chosen)] ?? {};
  const card = id || typed.trim();
  const options = choices.map(({ deck, effect, target, amount }, index): Option => {
    const facts = { country, effect, target, amount };
    return [String(index), `${word(deck)}: ${tell({ key: `ui.card.${effect}`, facts })}`];
  });
  return (
    <ActionForm action={action} filling={{ kind: { case: "putCardOnTop", value: { deck, card } } }}>
      <SelectField label={say("ui.correct.card")} options={options} value={chosen} onChange={setChosen} />
      {!id && (
        <TextField
          label={say("ui.correct.cardId")}
          placeholder={say("ui.correct.cardIds")}
          autoCapitalize="none"
          required
          value={typed}
          onChange={setTyped}
        />
      )}
    </ActionForm>
  );
}

/** The effects that a new card may have, each with the labels of the fields that it needs. */
const EFFECTS: Record<string, { target?: Key; amount?: Key; amount2?: Key }> = {
  collect: { amount: "ui.newCard.money" },
  pay: { amount: "ui.newCard.money" },
  collect_from_each_player: { amount: "ui.newCard.money" },
  pay_each_player: { amount: "ui.newCard.money" },
  repairs: { amount: "ui.newCard.perHouse", amount2: "ui.newCard.perHotel" },
  advance_to: { target: "ui.correct.square" },
  move_back: { amount: "ui.newCard.squares" },
  nearest_railroad: { amount: "ui.newCard.timesRent" },
  nearest_utility: { amount: "ui.newCard.timesThrow" },
  go_to_jail: {},
  get_out_of_jail: {},
};

export function AddCardForm({ action }: ControlProps) {
  const { country } = action;
  const { cards, currency } = useRoom().edition(country);
  const { say, tell, word } = useWords();
  const decks = decksOf(cards);
  const [draft, setDraft] = useState({
    deck: decks[0] ?? "",
    effect: "collect",
    target: "",
    amount: "",
    amount2: "",
  });
  const { deck, effect, target } = draft;
  const needs = EFFECTS[effect] ?? {};
  const card = {
    deck,
    effect,
    target: Number(target),
    amount: wholeNumber(draft.amount),
    amount2: wholeNumber(draft.amount2),
  };

  return (
    <ActionForm action={action} filling={{ kind: { case: "addCard", value: { card } } }}>
      <SelectField
        label={say("ui.newCard.deck")}
        options={decks.map((name) => [name, word(name)])}
        value={deck}
        onChange={(deck) => setDraft({ ...draft, deck })}
      />
      <SelectField
        label={say("ui.newCard.effect")}
        options={Object.keys(EFFECTS).map((name) => [name, tell({ key: `ui.effect.${name}` })])}
        value={effect}
        onChange={(effect) => setDraft({ deck, effect, target: "", amount: "", amount2: "" })}
      />
      {needs.target && (
        <SquarePicker
          label={say(needs.target)}
          country={country}
          value={target}
          onChange={(target) => setDraft({ ...draft, target })}
        />
      )}
      {(["amount", "amount2"] as const).map((field) => {
        const label = needs[field];
        return (
          label && (
            <NumberField
              key={field}
              label={say(label, { currency })}
              required
              value={draft[field]}
              onChange={(typed) => setDraft({ ...draft, [field]: typed })}
            />
          )
        );
      })}
    </ActionForm>
  );
}
