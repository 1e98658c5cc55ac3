import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { Stake } from "../ballots/Stake";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { Anthem } from "./Anthem";
import { imprintsOf } from "./imprints";
import { Stamp } from "./Stamp";

const MOST_BLANKS = 12;

/** One country's page of a passport: stamps for a foreigner, and a say for a citizen. */
export function CountryPage({ holder, country }: { holder: PlayerView; country: string }) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const citizen = holder.citizenships.includes(country);
  const stamps = holder.stamps[country] ?? 0;
  const needed = room.settings.stampsNeeded;
  const blanks = citizen ? 0 : Math.min(Math.max(needed - stamps, 0), MOST_BLANKS);
  const imprints = imprintsOf(holder, country, room, words);
  const [dry] = useState(imprints.map(({ number }) => number));
  const actions = room.offered({ place: "citizenship", player: holder.id, country });
  const unheard = room.nation(country).singers.includes(holder.id);
  const standing = citizen ? say("ui.passport.citizen") : say("ui.passport.stamps", { stamps, needed });

  return (
    <Card title={words.flagged(country)} aside={<span class={citizen ? "tag good" : "tag"}>{standing}</span>}>
      <div class="stamps" aria-hidden="true">
        {imprints.map((imprint) => (
          <Stamp key={imprint.number ?? 0} imprint={imprint} fresh={!dry.includes(imprint.number)} />
        ))}
        {Array.from({ length: blanks }, (_, place) => (
          <span key={`blank ${place}`} class="stamp blank">
            {stamps + place + 1}
          </span>
        ))}
      </div>
      {blanks > 0 && <p class="faint">{say("ui.passport.earn", { country })}</p>}
      {(unheard || actions.some(({ kind }) => kind === "sing")) && <Anthem country={country} />}
      {unheard && <p class="note">{say("ui.anthem.unheard")}</p>}
      {actions.some(({ kind }) => kind === "propose") && (
        <>
          <h3>{say("ui.stake.title")}</h3>
          <Stake player={holder.id} country={country} />
        </>
      )}
      <OpenBallot country={country} />
      <Controls actions={actions} stacked />
    </Card>
  );
}
