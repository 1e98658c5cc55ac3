import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import { offerOf } from "../console/offers";
import { Details } from "../console/players/Details";
import { NewPhone } from "../console/players/NewPhone";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";
import { useOffer } from "./useOffer";

/** Moves, renames or removes one person, or gives their seat to another phone. */
export function SeatForm({ player, onDone }: { player: PlayerView; onDone: () => void }) {
  const removing = offerOf(useRoom(), "remove", { player: player.id });
  const { say } = useWords();
  const rename = useOffer("rename");
  const reseat = useOffer("reseat");
  const [name, setName] = useState(player.name);
  const [country, setCountry] = useState(player.home);

  async function save(submission: Event) {
    submission.preventDefault();
    const renaming = { player: player.id, kind: { case: "rename", value: { name } } } as const;
    if (name !== player.name && !(await rename?.(renaming))) return;
    if (country !== player.home && !(await reseat?.({ player: player.id, country }))) return;
    onDone();
  }

  return (
    <div class="stack seat-form" onKeyDown={(e) => e.key === "Escape" && onDone()}>
      <Details player={player} />
      <form class="stack" onSubmit={(e) => void save(e)}>
        <CountryPicker label={say("ui.table")} value={country} onChange={setCountry} />
        <TextField label={say("ui.name")} required value={name} onChange={setName} />
        <Button tone="main" submits>
          {say("seating.save")}
        </Button>
      </form>
      {player.joined && !player.bot && <NewPhone player={player} />}
      {removing && (
        <ActionForm
          action={removing}
          stacked
          label={say("seating.remove")}
          warning={player.bot ? undefined : say("seating.remove.sure", { player: player.id })}
        />
      )}
    </div>
  );
}
