import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import { Controls } from "../actions/Controls";
import type { ControlProps } from "../actions/offered";
import { EnrolForm } from "../console/players/EnrolForm";
import { RemoveMany } from "../console/players/RemoveMany";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { NumberField, wholeNumber } from "../widgets/numberFields";

const LEAST_FOR_A_GAME = 4;
const MOST_SEATS = 100n;

export function SeatingTools() {
  const room = useRoom();
  const { tell } = useTranslator();
  const [spreading, undoing] = room.playing.length > 1 ? room.offered({ kind: "spreadSeats" }) : [];
  const [filling] = room.offered({ kind: "fillTables" });
  const spread = (shuffle: boolean) => ({ kind: { case: "spreadSeats", value: { shuffle } } }) as const;

  return (
    <div class="seating-tools">
      {spreading && (
        <>
          <ActionButton action={spreading} filling={spread(false)}>
            {tell("seating.spread")}
          </ActionButton>
          <ActionButton action={spreading} filling={spread(true)}>
            {tell("seating.shuffle")}
          </ActionButton>
          {undoing && <ActionButton action={undoing}>{tell("seating.undo")}</ActionButton>}
        </>
      )}
      {filling && (
        <Fold title={tell("seating.fill")}>
          <FillForm action={filling} />
        </Fold>
      )}
      <Fold title={tell("ui.roster.add")}>
        <Controls actions={room.offered({ kind: "enrol" })} form={EnrolForm} stacked />
      </Fold>
      <RemoveMany />
    </div>
  );
}

function FillForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const largest = Math.max(LEAST_FOR_A_GAME, ...room.countryIds.map((id) => room.playersAt(id).length));
  const [typed, setTyped] = useState(String(largest));
  const seats = Number(wholeNumber(typed));
  const count = room.countryIds.reduce((sum, id) => sum + Math.max(0, seats - room.playersAt(id).length), 0);
  return (
    <ActionForm
      action={action}
      label={tell("seating.addBots", { count })}
      incomplete={count === 0}
      filling={{ kind: { case: "fillTables", value: { seats } } }}
    >
      <NumberField
        label={tell("seating.seats")}
        required
        least={1n}
        most={MOST_SEATS}
        value={typed}
        onChange={setTyped}
      />
    </ActionForm>
  );
}
