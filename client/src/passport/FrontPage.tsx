import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { passportDetails } from "./contents";
import { PortraitAndSignature } from "./PortraitAndSignature";
import { SIDE, Silhouette } from "./Sketch";

/** The page of a passport that its holder draws. */
export function FrontPage({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { id, passportSigned, passportValid } = holder;
  const signing = room.offered({ place: "signing", player: id });
  const required = room.settings.passports === "required" && !passportValid;
  const state = passportValid ? "valid" : passportSigned ? "signed" : required ? "required" : "optional";
  const form = <Controls actions={signing} stacked />;

  return (
    <section class="card front-page" aria-label={tell("ui.passport.of", { player: id })}>
      <div class="passport-details">
        {passportSigned ? (
          <PortraitAndSignature player={id} />
        ) : (
          <svg class="sketch" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
            <Silhouette />
          </svg>
        )}
        <dl>
          {passportDetails(holder, room, translator).map(([what, value]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p class={required ? "note" : "faint"}>{tell(`ui.passport.${state}`)}</p>
      {holder.passportWithheld && room.viewer.player === id && (
        <p class="faint">{tell("ui.passport.withheld")}</p>
      )}
      {state === "required"
        ? form
        : signing.length > 0 && (
            <Fold key={state} title={tell(passportSigned ? "ui.passport.redraw" : "ui.passport.draw")}>
              {form}
            </Fold>
          )}
    </section>
  );
}
