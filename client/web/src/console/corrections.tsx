import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { HOTEL } from "../board/deeds";
import { useRoom } from "../room/context";
import { CheckField, NumberField, wholeNumber } from "../widgets/fields";
import { PlayerPicker, SquarePicker } from "../widgets/pickers";
import { useWords } from "../words/words";

export function PlaceTokenForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { say } = useWords();
  const [player, setPlayer] = useState("");
  const [chosen, setChosen] = useState("");
  const [locked, setLocked] = useState(false);
  const square = Number(chosen);
  const atJail = room.edition(country).squares[square]?.kind === "jail";
  return (
    <ActionForm
      action={action}
      filling={{ player, kind: { case: "placeToken", value: { square, inJail: atJail && locked } } }}
    >
      <PlayerPicker
        label={say("ui.player")}
        among={room.playersAt(country)}
        value={player}
        onChange={setPlayer}
      />
      <SquarePicker label={say("ui.correct.square")} country={country} value={chosen} onChange={setChosen} />
      {atJail && <CheckField label={say("ui.seat.inJail")} value={locked} onChange={setLocked} />}
    </ActionForm>
  );
}

export function SetCashForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { say } = useWords();
  const [player, setPlayer] = useState("");
  const [typed, setTyped] = useState("");
  return (
    <ActionForm
      action={action}
      filling={{ player, kind: { case: "setCash", value: { amount: wholeNumber(typed) } } }}
    >
      <PlayerPicker label={say("ui.player")} value={player} onChange={setPlayer} />
      <NumberField
        label={say("ui.correct.cash", { country, cash: room.cash(player, country) })}
        required
        value={typed}
        onChange={setTyped}
      />
    </ActionForm>
  );
}

export function SetDeedForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { say } = useWords();
  const [draft, setDraft] = useState({ square: "", player: "", houses: "0", mortgaged: false });
  const { square, player, houses, mortgaged } = draft;
  const deeds = room.edition(country).squares.flatMap(({ group }, number) => (group ? [number] : []));
  const value = { square: Number(square), houses: Number(houses), mortgaged };

  function startFrom(square: string) {
    const deed = room.board(country).deeds.find((owned) => String(owned.square) === square);
    setDraft({
      square,
      player: deed?.owner ?? "",
      houses: String(deed?.houses ?? 0),
      mortgaged: deed?.mortgaged ?? false,
    });
  }

  return (
    <ActionForm action={action} filling={{ player, kind: { case: "setDeed", value } }}>
      <SquarePicker
        label={say("ui.correct.deed")}
        country={country}
        among={deeds}
        value={square}
        onChange={startFrom}
      />
      <PlayerPicker
        label={say("ui.correct.owner")}
        none={say("ui.correct.bank")}
        value={player}
        onChange={(player) => setDraft({ ...draft, player })}
      />
      <NumberField
        label={say("ui.correct.houses")}
        most={BigInt(HOTEL)}
        value={houses}
        onChange={(houses) => setDraft({ ...draft, houses })}
      />
      <CheckField
        label={say("ui.deed.mortgaged")}
        value={mortgaged}
        onChange={(mortgaged) => setDraft({ ...draft, mortgaged })}
      />
    </ActionForm>
  );
}

export function SetStampsForm({ action }: ControlProps) {
  const { stampsNeeded } = useRoom().settings;
  const { say } = useWords();
  const [player, setPlayer] = useState("");
  const [typed, setTyped] = useState("");
  return (
    <ActionForm
      action={action}
      filling={{ player, kind: { case: "setStamps", value: { stamps: Number(typed) } } }}
    >
      <PlayerPicker label={say("ui.player")} value={player} onChange={setPlayer} />
      <NumberField
        label={say("ui.correct.stamps")}
        most={BigInt(stampsNeeded)}
        required
        value={typed}
        onChange={setTyped}
      />
    </ActionForm>
  );
}
