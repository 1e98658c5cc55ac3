import square from "icon:square-bold";
import { Icon } from "../design/Icon";
import { useCountryLook } from "../design/countryLook";
import type { PlayerView } from "../gen/protos/views_pb";
import { byName } from "../i18n/byName";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { homelandOf } from "../room/room";
import { inGroups } from "./inGroups";
import { Sheet } from "./Sheet";

const PASSPORTS_A_PAGE = 2;
const MOST_COUNTRIES = 6;
const MOST_BOXES = 6;

/** Table by table, so that the pile is easy to hand out. */
export function NamedPassports({ holders }: { holders: PlayerView[] }) {
  const named = byName(holders, ({ name }) => name);
  const sorted = useRoom().countryIds.flatMap((country) => named.filter(({ home }) => home === country));
  return inGroups(sorted, PASSPORTS_A_PAGE).map((pair) => (
    <Sheet key={pair[0]?.id}>
      {pair.map((holder) => (
        <PaperPassport key={holder.id} holder={holder} />
      ))}
    </Sheet>
  ));
}

export function BlankPassports() {
  return (
    <Sheet>
      <PaperPassport />
      <PaperPassport />
    </Sheet>
  );
}

function PaperPassport({ holder }: { holder?: PlayerView }) {
  const { countryIds, settings } = useRoom();
  const { tell, table } = useTranslator();
  const abroad = countryIds.filter((country) => !holder || country !== homelandOf(holder));
  // In a large room the holder writes in the few countries that they get to.
  const pages = abroad.length > MOST_COUNTRIES ? Array<string>(MOST_COUNTRIES).fill("") : abroad.map(table);
  const look = useCountryLook(holder ? homelandOf(holder) : "");
  const boxes = Math.min(Math.max(settings.stampsNeeded, 1), MOST_BOXES);

  return (
    <div class="paper-passport">
      <div class="bearer">
        <h2 class="country patterned" style={look}>
          {tell("ui.passport.title")}
        </h2>
        <div class="portrait-box">{tell("ui.passport.portrait")}</div>
        <Blank label={tell("ui.passport.holder")} filled={holder?.name} />
        <Blank label={tell("ui.passport.home")} filled={holder && table(homelandOf(holder))} />
        <Blank label={tell("ui.passport.signature")} />
        <Blank label={tell("print.passport.officer")} />
      </div>
      <div class="visas">
        <h3>{tell("print.passport.stamps", { count: settings.stampsNeeded })}</h3>
        {pages.map((country, page) => (
          <div key={page} class="visa">
            <div>
              {country ? <strong>{country}</strong> : <Blank label={tell("print.country")} />}
              <small>
                <Icon path={square} /> {tell("ui.passport.citizen")}
              </small>
            </div>
            {Array.from({ length: boxes }, (_, box) => (
              <span key={box} class="stamp-box" />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function Blank({ label, filled }: { label: string; filled?: string }) {
  return (
    <p class="blank">
      <bdi>{filled}</bdi>
      <small>{label}</small>
    </p>
  );
}
