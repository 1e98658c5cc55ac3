import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { describeStake } from "../ballots/stake";
import type { PlayerView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";
import { Anthem } from "./Anthem";

/** One country's page of a passport: stamps for a foreigner, and a say for a citizen. */
export function CountryPage({ holder, country }: { holder: PlayerView; country: string }) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const citizen = holder.citizenships.includes(country);
  const stamps = holder.stamps[country] ?? 0;
  const needed = room.settings.stampsNeeded;
  const actions = room.offered({ place: "citizenship", player: holder.id, country });
  const unheard = room.nation(country).singers.includes(holder.id);
  const standing = citizen ? say("ui.passport.citizen") : say("ui.passport.stamps", { stamps, needed });

  return (
    <Card title={words.flagged(country)} aside={<span class={citizen ? "tag good" : "tag"}>{standing}</span>}>
      {citizen ? (
        <p class="faint">{describeStake(holder.id, country, room, words)}</p>
      ) : (
        <div class="stamps" aria-hidden="true">
          {Array.from({ length: Math.max(needed, stamps) }, (_, place) => (
            <span key={place} class={place < stamps ? "stamp" : "stamp blank"}>
              {place < stamps && room.edition(country).flag}
            </span>
          ))}
        </div>
      )}
      {(unheard || actions.some(({ kind }) => kind === "sing")) && <Anthem country={country} />}
      {unheard && <p class="note">{say("ui.anthem.unheard")}</p>}
      <OpenBallot country={country} />
      <Controls actions={actions} />
    </Card>
  );
}
