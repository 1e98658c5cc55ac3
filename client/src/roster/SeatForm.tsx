import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import { offerOf } from "../console/CommandControl";
import { Details } from "../console/players/Details";
import { NewPhoneButton } from "../console/players/NewPhoneButton";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Form, TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";
import { useOffer } from "./useOffer";

/** Moves, renames or removes one person, or gives their seat to another phone. */
export function SeatForm({ player, onDone }: { player: PlayerView; onDone: () => void }) {
  const removing = offerOf(useRoom(), "remove", { player: player.id });
  const { tell } = useTranslator();
  const rename = useOffer("rename");
  const reseat = useOffer("reseat");
  const [name, setName] = useState(player.name);
  const [country, setCountry] = useState(player.home);

  async function save() {
    const renaming = { player: player.id, kind: { case: "rename", value: { name } } } as const;
    if (name !== player.name && !(await rename?.(renaming))) return;
    if (country !== player.home && !(await reseat?.({ player: player.id, country }))) return;
    onDone();
  }

  return (
    <div class="stack seat-form" onKeyDown={(e) => e.key === "Escape" && onDone()}>
      <Details player={player} />
      <Form class="stack" onSubmit={save}>
        <CountryPicker label={tell("ui.table")} value={country} onChange={setCountry} />
        <TextField label={tell("ui.name")} required value={name} onChange={setName} />
        <Button tone="main" submits>
          {tell("seating.save")}
        </Button>
      </Form>
      {player.joined && !player.bot && <NewPhoneButton player={player} />}
      {removing && (
        <ActionForm
          action={removing}
          stacked
          label={tell("seating.remove")}
          warning={player.bot ? undefined : tell("seating.remove.sure", { player: player.id })}
        />
      )}
    </div>
  );
}
