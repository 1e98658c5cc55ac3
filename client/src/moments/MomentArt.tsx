import planeIcon from "icon:airplane-tilt-fill";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DeedFace, DeedPicture } from "../deeds/DeedFace";
import { CountryName, Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import { Banknote, RubberStamp, Ticket } from "../design/papers";
import { useTranslator } from "../i18n/translator";
import { stampsOf } from "../passport/contents";
import { Stamp } from "../passport/Stamp";
import { useRoom } from "../room/context";
import type { DeedId } from "../trade/items";
import { PlayerName } from "../widgets/Token";
import type { Moment, Payment } from "./momentsBetween";

const MOST_IN_A_FAN = 4;
const NOTES_IN_A_FLURRY = 7;

export function MomentArt({ moment, player }: { moment: Moment; player: string }) {
  switch (moment.kind) {
    case "payment":
      return <Money payment={moment} />;
    case "deed":
      return <FlyingDeeds deeds={moment.deeds} player={player} />;
    case "group":
      return <Fan deeds={moment.deeds} />;
    case "expropriation":
      return <Seized deeds={moment.deeds} />;
    case "journey":
      return <BoardingPass player={player} from={moment.from} to={moment.to} />;
    default:
      return <StampedPage player={player} country={moment.country} isSeal={moment.kind === "citizenship"} />;
  }
}

function Money({ payment: { country, amount, way, size } }: { payment: Payment }) {
  const { money } = useTranslator();
  const sum = way === "in" ? `+${money(amount, country)}` : money(-amount, country);
  return (
    <>
      {size === "poster" &&
        Array.from({ length: NOTES_IN_A_FLURRY }, (_, place) => (
          <i key={place} class="loose-note" style={{ "--place": String(place) }} />
        ))}
      <Banknote country={country} issuer={<Flag country={country} />}>
        <span style={{ "--letters": String(sum.length) }}>{sum}</span>
      </Banknote>
    </>
  );
}

function Fan({ deeds }: { deeds: DeedId[] }) {
  const shown = deeds.slice(0, MOST_IN_A_FAN);
  return (
    <div class="fan">
      {shown.map(({ country, square }, place) => (
        <span key={place} style={{ "--turn": String(place - (shown.length - 1) / 2) }}>
          <DeedPicture country={country} number={square} />
        </span>
      ))}
    </div>
  );
}

function Seized({ deeds }: { deeds: DeedId[] }) {
  return (
    <>
      <Fan deeds={deeds} />
      <RubberStamp fresh>{useTranslator().tell("ui.moment.seized")}</RubberStamp>
    </>
  );
}

/** It flies to the wallet's tab, wherever this screen has that. */
function FlyingDeeds({ deeds, player }: { deeds: [DeedId, ...DeedId[]]; player: string }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tab = document.querySelector("[data-tab=wallet]")?.getBoundingClientRect();
    const start = card.current?.parentElement?.getBoundingClientRect();
    if (!tab || !start) return;
    const across = tab.x + tab.width / 2 - start.x - start.width / 2;
    const down = tab.y + tab.height / 2 - start.y - start.height / 2;
    card.current?.style.setProperty("--to-wallet", `${across}px, ${down}px`);
  }, []);
  const [{ country, square }] = deeds;
  return (
    <div ref={card} class="flying-deed">
      {deeds.length > 1 ? (
        <Fan deeds={deeds} />
      ) : (
        <DeedFace country={country} number={square} player={player} />
      )}
    </div>
  );
}

function BoardingPass({ player, from, to }: { player: string; from: string; to: string }) {
  const { tell } = useTranslator();
  return (
    <Ticket country={to} class="boarding-pass" stub={<Icon path={planeIcon} />}>
      <small class="sign">{tell("ui.moment.boardingPass")}</small>
      <span class="boarding-route">
        <Flag country={from} />
        <i />
        <PlayerName player={player} />
      </span>
      <CountryName country={to} />
    </Ticket>
  );
}

function StampedPage({ player, country, isSeal }: { player: string; country: string; isSeal: boolean }) {
  const room = useRoom();
  const translator = useTranslator();
  const holder = room.player(player);
  const stampData = holder && stampsOf(holder, country, room, translator).at(isSeal ? 0 : -1);
  return <div class="stamped-page">{stampData && <Stamp stampData={stampData} fresh />}</div>;
}
