import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { describeCard } from "../../cardboard/describeCard";
import { BLANK_EFFECT, EffectFields, effectOf } from "../../cardboard/EffectFields";
import { CardSchema, type Card } from "../../gen/protos/game_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { SelectField, TextField, type Option } from "../../widgets/fields";

const decksOf = (cards: Card[]) => [...new Set(cards.map(({ deck }) => deck))];

export function PutCardOnTopForm({ action }: ControlProps) {
  const { country } = action;
  const { cards } = useRoom().edition(country);
  const translator = useTranslator();
  const { tell } = translator;
  const [chosen, setChosen] = useState("0");
  const [typed, setTyped] = useState("");
  // The edition lists only the printed cards. The extra and the added ones are asked for by their id.
  const others = decksOf(cards).map((deck) => create(CardSchema, { deck, effect: "other" }));
  const choices = [...cards, ...others];
  const { deck, id } = choices[Number(chosen)] ?? {};
  const card = id || typed.trim();
  const options = choices.map((choice, index): Option => [
    String(index),
    `${translator.word(choice.deck)}: ${describeCard(choice, country, translator)}`,
  ]);
  return (
    <ActionForm action={action} filling={{ kind: { case: "putCardOnTop", value: { deck, card } } }}>
      <SelectField label={tell("ui.correct.card")} options={options} value={chosen} onChange={setChosen} />
      {!id && (
        <TextField
          label={tell("ui.correct.cardId")}
          placeholder={tell("ui.correct.cardIds")}
          autoCapitalize="none"
          required
          value={typed}
          onChange={setTyped}
        />
      )}
    </ActionForm>
  );
}

export function AddCardForm({ action }: ControlProps) {
  const { country } = action;
  const decks = decksOf(useRoom().edition(country).cards);
  const { tell, word } = useTranslator();
  const [deck, setDeck] = useState(decks[0] ?? "");
  const [effect, setEffect] = useState(BLANK_EFFECT);
  const [words, setWords] = useState("");
  return (
    <ActionForm
      action={action}
      filling={{ kind: { case: "addCard", value: { card: { deck, ...effectOf(effect) }, words } } }}
      onAccepted={() => setWords("")}
    >
      <div class="whole-row">
        <TextField label={tell("ui.newCard.words")} value={words} onChange={setWords} />
      </div>
      <SelectField
        label={tell("ui.newCard.deck")}
        options={decks.map((name) => [name, word(name)])}
        value={deck}
        onChange={setDeck}
      />
      <EffectFields country={country} value={effect} onChange={setEffect} />
    </ActionForm>
  );
}
