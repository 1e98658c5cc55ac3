import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { particularsOf } from "./imprints";
import { Likeness } from "./Likeness";
import { SIDE, Silhouette } from "./Sketch";

/** The page of a passport that its holder draws. */
export function FrontPage({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const { id, passportSigned, passportValid } = holder;
  const signing = room.offered({ place: "signing", player: id });
  const required = room.settings.passports === "required" && !passportValid;
  const state = passportValid ? "valid" : passportSigned ? "signed" : required ? "required" : "optional";
  const form = <Controls actions={signing} stacked />;

  return (
    <section class="card front-page" aria-label={say("ui.passport.of", { player: id })}>
      <div class="particulars">
        {passportSigned ? (
          <Likeness player={id} />
        ) : (
          <svg class="sketch" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
            <Silhouette />
          </svg>
        )}
        <dl>
          {particularsOf(holder, room, words).map(([what, value]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p class={required ? "note" : "faint"}>{say(`ui.passport.${state}`)}</p>
      {holder.passportWithheld && room.viewer.player === id && (
        <p class="faint">{say("ui.passport.withheld")}</p>
      )}
      {state === "required"
        ? form
        : signing.length > 0 && (
            <Fold key={state} title={say(passportSigned ? "ui.passport.redraw" : "ui.passport.draw")}>
              {form}
            </Fold>
          )}
    </section>
  );
}
