import { useState } from "preact/hooks";
import type { PlayerView } from "../gen/protos/views_pb";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";
import { useWords } from "../words/words";
import { useOffer } from "./useOffer";

/** Moves, renames or removes one person. */
export function SeatForm({ player, onDone }: { player: PlayerView; onDone: () => void }) {
  const { say } = useWords();
  const rename = useOffer("rename");
  const reseat = useOffer("reseat");
  const remove = useOffer("remove");
  const [name, setName] = useState(player.name);
  const [country, setCountry] = useState(player.home);
  const [removing, setRemoving] = useState(false);

  async function save(submission: Event) {
    submission.preventDefault();
    const renaming = { player: player.id, kind: { case: "rename", value: { name } } } as const;
    if (name !== player.name && !(await rename?.(renaming))) return;
    if (country !== player.home && !(await reseat?.({ player: player.id, country }))) return;
    onDone();
  }

  return (
    <form class="stack" onSubmit={(e) => void save(e)} onKeyDown={(e) => e.key === "Escape" && onDone()}>
      <CountryPicker label={say("ui.table")} value={country} onChange={setCountry} />
      <TextField label={say("ui.name")} required value={name} onChange={setName} />
      <div class="controls">
        <Button tone="main" submits>
          {say("seating.save")}
        </Button>
        <Button
          tone={removing ? "danger" : undefined}
          onClick={(click) =>
            removing && click.detail <= 1 ? void remove?.({ player: player.id }) : setRemoving(true)
          }
        >
          {say(removing ? "seating.remove.sure" : "seating.remove")}
        </Button>
      </div>
    </form>
  );
}
