import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { Card, Fold } from "../widgets/Card";
import { useWords } from "../words/words";
import { Likeness } from "./Likeness";

/** The page of a passport that its holder draws. */
export function FrontPage({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const { say } = useWords();
  const { id, passportSigned, passportValid } = holder;
  const signing = room.offered({ place: "signing", player: id });
  const required = room.settings.passports === "required" && !passportValid;
  const state = passportValid ? "valid" : passportSigned ? "signed" : required ? "required" : "optional";
  const form = <Controls actions={signing} stacked />;

  return (
    <Card title={say("ui.passport.of", { player: id })}>
      <p class={required ? "note" : "faint"}>{say(`ui.passport.${state}`)}</p>
      {passportSigned && <Likeness player={id} version={room.world.position} />}
      {state === "required"
        ? form
        : signing.length > 0 && (
            <Fold key={state} title={say(passportSigned ? "ui.passport.redraw" : "ui.passport.draw")}>
              {form}
            </Fold>
          )}
    </Card>
  );
}
