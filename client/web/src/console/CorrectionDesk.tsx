import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Board } from "../board/Board";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { CountryPicker } from "../widgets/pickers";
import { useWords } from "../words/words";

/** Slips are put right here, with the board in sight. */
export function CorrectionDesk() {
  const room = useRoom();
  const { say, tell } = useWords();
  const [country, setCountry] = useState(room.firstCountry);
  return (
    <div class="columns">
      <div class="card">
        <CountryPicker label={say("ui.table")} value={country} onChange={setCountry} />
        <p class="faint">{say("ui.correct.help")}</p>
        {room.offered({ place: "correction", country }).map((action) => (
          <Fold key={action.kind} title={tell({ key: `ui.correct.${action.kind}` })}>
            <Controls actions={[action]} stacked />
          </Fold>
        ))}
      </div>
      <Board key={country} country={country} />
    </div>
  );
}
