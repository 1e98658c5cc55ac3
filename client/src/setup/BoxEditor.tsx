import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import type { Edition, Square } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Form, SelectField, TextField } from "../widgets/fields";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { BoxBoard, groupColour } from "./BoxBoard";
import { lobby } from "./lobbyApi";

const LARGEST_SCALE = 100_000n;

export type TypedBox = ReturnType<typeof asTyped>;

interface Props {
  /** By country. */
  edits: Record<string, TypedBox | undefined>;
  onEdit: (edits: Props["edits"]) => void;
}

/** Makes a table's names and money those of the cardboard box that lies on it. */
export function BoxEditor({ edits, onEdit }: Props) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const [chosen, setChosen] = useState("");
  const country = room.countryIds.includes(chosen) ? chosen : room.firstCountry;
  return (
    <>
      <p class="faint">{tell("ui.box.help")}</p>
      <SelectField
        label={tell("ui.box.table")}
        options={room.countryIds.map((id) => [id, table(id)])}
        value={country}
        onChange={setChosen}
      />
      <BoxForm
        key={country}
        country={country}
        edition={room.edition(country)}
        edited={edits[country]}
        onEdit={(box) => onEdit({ ...edits, [country]: box })}
      />
    </>
  );
}

function asTyped({ currency, symbol, scale, squares }: Edition) {
  return { currency, symbol, scale: String(scale), names: squares.map(({ name }) => name) };
}

interface FormProps {
  country: string;
  edition: Edition;
  edited: TypedBox | undefined;
  onEdit: (box: TypedBox | undefined) => void;
}

function BoxForm({ country, edition, edited, onEdit }: FormProps) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [saved, setSaved] = useState(false);
  const box = edited ?? asTyped(edition);
  const edit = (change: Partial<TypedBox>) => onEdit({ ...box, ...change });
  const priced = (price: bigint) => (price / edition.scale) * (wholeNumber(box.scale) || edition.scale);
  const cheapest = edition.squares.find(({ price }) => price)?.price ?? 0n;

  const priceOf = ({ price }: Square) => tell("ui.box.price", { price: priced(price), symbol: box.symbol });

  const { squares } = edition;
  const deeds = [...squares.keys()].filter((number) => squares[number]?.group);
  const [choice, setChoice] = useState<{ square: number }>();
  const choose = (square: number) => setChoice({ square });
  const chosen = choice?.square ?? deeds[0] ?? 0;
  const square = squares[chosen];
  const next = deeds.find((number) => number > chosen) ?? deeds[0] ?? 0;

  // Typing then replaces the old name, so a whole board is entered without the mouse.
  const deed = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = choice && deed.current?.querySelector("input");
    field?.focus();
    field?.select();
  }, [choice]);

  function goOnAtEnter(press: KeyboardEvent) {
    if (press.key !== "Enter" || press.isComposing || !(press.target instanceof HTMLInputElement)) return;
    press.preventDefault();
    choose(next);
  }

  async function match(wish: object) {
    setSaved(false);
    if (!(await run(lobby.matchBox, { country, ...wish }))) return;
    onEdit(undefined);
    setSaved(true);
  }

  const save = () =>
    match({ ...box, scale: wholeNumber(box.scale), names: Object.fromEntries(box.names.entries()) });

  return (
    <Form class="stack" onSubmit={save}>
      <div class="settings">
        <TextField
          label={tell("ui.box.currency")}
          maxLength={20}
          value={box.currency}
          onChange={(currency) => edit({ currency })}
        />
        <TextField
          label={tell("ui.box.symbol")}
          maxLength={6}
          value={box.symbol}
          onChange={(symbol) => edit({ symbol })}
        />
        <NumberField
          label={tell("ui.box.scale")}
          help={tell("ui.box.scale.help", { price: priced(cheapest) })}
          least={1n}
          most={LARGEST_SCALE}
          value={box.scale}
          onChange={(scale) => edit({ scale })}
        />
      </div>
      <BoxBoard {...{ country, squares, priceOf, chosen }} names={box.names} onChoose={choose}>
        {square && (
          <div
            ref={deed}
            class="stack box-deed"
            style={{ "--group": groupColour(square) }}
            onKeyDown={goOnAtEnter}
          >
            <TextField
              label={tell("ui.box.square", { price: priceOf(square) })}
              maxLength={60}
              value={box.names[chosen] ?? ""}
              onChange={(name) => edit({ names: box.names.map((old, at) => (at === chosen ? name : old)) })}
            />
            <Button onClick={() => choose(next)}>{tell("ui.box.next")}</Button>
          </div>
        )}
      </BoxBoard>
      <RefusalAlert refusal={refusal} />
      <div class="controls">
        <Button submits tone="main" disabled={!edited} busy={busy}>
          {tell("ui.box.save")}
        </Button>
        <Button busy={busy} onClick={() => void match({})}>
          {tell("ui.box.reset")}
        </Button>
        <span class="faint" role="status">
          {saved && !edited && tell("ui.box.saved")}
        </span>
      </div>
    </Form>
  );
}
