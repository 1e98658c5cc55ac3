import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { Stake } from "../ballots/Stake";
import { useCountryLook } from "../design/countryLook";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { Anthem } from "./Anthem";
import { stampsOf } from "./contents";
import { Stamp } from "./Stamp";

const MOST_EMPTY_BOXES = 12;

/** One country's page of a passport: stamps for a foreigner, and a say for a citizen. */
export function CountryPage({ holder, country }: { holder: PlayerView; country: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const citizen = holder.citizenships.includes(country);
  const stamps = holder.stamps[country] ?? 0;
  const needed = room.settings.stampsNeeded;
  const missing = citizen ? 0 : Math.min(Math.max(needed - stamps, 0), MOST_EMPTY_BOXES);
  const stampList = stampsOf(holder, country, room, translator);
  const [alreadyShown] = useState(stampList.map(({ number }) => number));
  const actions = room.offered({ place: "citizenship", player: holder.id, country });
  const unheard = room.nation(country).singers.includes(holder.id);
  const standing = citizen ? tell("ui.passport.citizen") : tell("ui.passport.stamps", { stamps, needed });

  return (
    <Card
      country={country}
      title={translator.table(country)}
      aside={<span class={citizen ? "tag good" : "tag"}>{standing}</span>}
    >
      <div class="stamps country" style={useCountryLook(country)} aria-hidden="true">
        {stampList.map((stampData) => (
          <Stamp
            key={stampData.number ?? 0}
            stampData={stampData}
            fresh={!alreadyShown.includes(stampData.number)}
          />
        ))}
        {Array.from({ length: missing }, (_, place) => (
          <span key={`blank ${place}`} class="stamp blank">
            {stamps + place + 1}
          </span>
        ))}
      </div>
      {missing > 0 && <p class="faint">{tell("ui.passport.earn", { country })}</p>}
      {(unheard || actions.some(({ kind }) => kind === "sing")) && <Anthem country={country} />}
      {unheard && <p class="note">{tell("ui.anthem.unheard")}</p>}
      {actions.some(({ kind }) => kind === "propose") && (
        <>
          <h3>{tell("ui.stake.title")}</h3>
          <Stake player={holder.id} country={country} />
        </>
      )}
      <OpenBallot country={country} />
      <Controls actions={actions} stacked />
    </Card>
  );
}
