import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import type { Filling } from "../../actions/useCommand";
import { HOTEL } from "../../board/deeds";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { CheckField, SelectField } from "../../widgets/fields";
import { NumberField, wholeNumber } from "../../widgets/numberFields";
import { PlayerPicker, SquarePicker } from "../../widgets/pickers";
import { useReason } from "./useReason";

interface CorrectionProps extends ControlProps {
  kind: Filling["kind"];
  among?: PlayerView[];
  onAccepted?: () => void;
  /** The fields, which may show how things stand with the player. */
  children: (player: string) => ComponentChildren;
}

/** A correction that concerns one player: the action's, or else one who is chosen here. */
function PlayerCorrection({ action, kind, among, onAccepted, children }: CorrectionProps) {
  const { tell } = useTranslator();
  const [player, setPlayer] = useState(action.player);
  const { reason, field } = useReason();
  return (
    <ActionForm action={action} tone="main" filling={{ player, kind, reason }} onAccepted={onAccepted}>
      {!action.player && (
        <PlayerPicker label={tell("ui.player")} among={among} value={player} onChange={setPlayer} />
      )}
      {children(player)}
      {field}
    </ActionForm>
  );
}

export function PlaceTokenForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { tell } = useTranslator();
  const [chosen, setChosen] = useState("");
  const [locked, setLocked] = useState(false);
  const square = Number(chosen);
  const atJail = room.edition(country).squares[square]?.kind === "jail";
  return (
    <PlayerCorrection
      action={action}
      among={room.playersAt(country)}
      kind={{ case: "placeToken", value: { square, inJail: atJail && locked } }}
    >
      {() => (
        <>
          <SquarePicker
            label={tell("ui.correct.square")}
            country={country}
            value={chosen}
            onChange={setChosen}
          />
          {atJail && <CheckField label={tell("ui.seat.inJail")} value={locked} onChange={setLocked} />}
        </>
      )}
    </PlayerCorrection>
  );
}

const CASH_WAYS = ["set", "give", "take"] as const;

export function SetCashForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { tell } = useTranslator();
  const [way, setWay] = useState("set");
  const [typed, setTyped] = useState("");
  const value = { amount: wholeNumber(typed) * (way === "take" ? -1n : 1n), relative: way !== "set" };
  return (
    <PlayerCorrection action={action} kind={{ case: "setCash", value }} onAccepted={() => setTyped("")}>
      {(player) => (
        <>
          <SelectField
            label={tell("ui.correct.way")}
            options={CASH_WAYS.map((name) => [name, tell(`ui.correct.way.${name}`)])}
            value={way}
            onChange={setWay}
          />
          <NumberField
            label={tell("ui.correct.cash", { country, cash: room.cash(player, country) })}
            country={country}
            required
            value={typed}
            onChange={setTyped}
          />
        </>
      )}
    </PlayerCorrection>
  );
}

export function SetStampsForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [typed, setTyped] = useState("");
  return (
    <PlayerCorrection action={action} kind={{ case: "setStamps", value: { stamps: Number(typed) } }}>
      {(player) => (
        <NumberField
          label={tell("ui.correct.stamps", { count: room.player(player)?.stamps[action.country] ?? 0 })}
          most={BigInt(room.settings.stampsNeeded)}
          required
          value={typed}
          onChange={setTyped}
        />
      )}
    </PlayerCorrection>
  );
}

export function SetDeedForm({ action }: ControlProps) {
  const { country } = action;
  const room = useRoom();
  const { tell } = useTranslator();
  const [draft, setDraft] = useState({ square: "", player: "", houses: "0", mortgaged: false });
  const { reason, field } = useReason();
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
    <ActionForm action={action} tone="main" filling={{ player, reason, kind: { case: "setDeed", value } }}>
      <SquarePicker
        label={tell("ui.correct.deed")}
        country={country}
        among={deeds}
        value={square}
        onChange={startFrom}
      />
      <PlayerPicker
        label={tell("ui.correct.owner")}
        none={tell("ui.correct.bank")}
        value={player}
        onChange={(player) => setDraft({ ...draft, player })}
      />
      <NumberField
        label={tell("ui.correct.houses")}
        most={BigInt(HOTEL)}
        value={houses}
        onChange={(houses) => setDraft({ ...draft, houses })}
      />
      <CheckField
        label={tell("ui.deed.mortgaged")}
        value={mortgaged}
        onChange={(mortgaged) => setDraft({ ...draft, mortgaged })}
      />
      {field}
    </ActionForm>
  );
}
