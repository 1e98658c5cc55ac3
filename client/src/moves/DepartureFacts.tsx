import stampIcon from "icon:stamp-fill";
import saleIcon from "icon:tag-fill";
import costsIcon from "icon:trend-down-bold";
import bringsIcon from "icon:trend-up-bold";
import crowdIcon from "icon:users-fill";
import { Fragment } from "preact";
import { Flag } from "../design/Flag";
import { FlapBoard } from "../design/FlapBoard";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { notableRuleSet } from "../rules/localRules";
import { homeOf } from "../wallet/HomePrice";
import type { Outlook } from "./departureOutlook";

interface Props {
  outlook: Outlook;
  player: string;
  isHere: boolean;
  /** It is not offered, so its figures would only be in the way. */
  isClosed: boolean;
}

/** One country on the departure board. Each fact has the same place in every row, so that the eye can compare. */
export function DepartureFacts({ outlook, player, isHere, isClosed }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, table } = translator;
  const { country, heads, seats, isFull, isCitizen, stamps, lap, forSale, deeds, cash } = outlook;
  const ruleSet = notableRuleSet(country, room, translator);
  const home = homeOf(player, room);
  const standing = { stamps, needed: room.settings.stampsNeeded, laps: outlook.lapsToCitizenship };
  return (
    <>
      <span class="destination-name">
        <Flag country={country} />
        {table(country)
          .split(" ")
          .map((word, place) => (
            <Fragment key={place}>
              <FlapBoard text={word} />{" "}
            </Fragment>
          ))}
        {ruleSet && <b>{ruleSet}</b>} {isHere && <b class="tag">{tell("ui.travel.here")}</b>}{" "}
        {isFull && <b class="tag is-full">{tell("ui.travel.full")}</b>}
      </span>{" "}
      <small>
        <Icon path={crowdIcon} />
        {seats === undefined
          ? tell("ui.travel.crowd", { count: heads })
          : tell("ui.travel.seats", { count: heads, seats })}
      </small>{" "}
      {!isClosed && (
        <>
          <small class={lap < 0n ? "lap costs" : "lap"}>
            <Icon path={lap < 0n ? costsIcon : bringsIcon} />
            {tell(lap < 0n ? "ui.travel.lapCosts" : "ui.travel.lapBrings", {
              country: home,
              amount: lap < 0n ? -lap : lap,
            })}
          </small>{" "}
          <small>
            <Icon path={saleIcon} />
            {tell("ui.travel.onSale", { count: forSale, country: home, price: outlook.cheapest })}
          </small>{" "}
          <small>
            <Icon path={stampIcon} />
            {isCitizen ? tell("ui.passport.citizen") : tell("ui.travel.stamps", standing)}
          </small>{" "}
          {(deeds > 0 || (cash > 0n && !isHere)) && (
            <small class="owned">
              {deeds > 0 &&
                tell("ui.travel.deeds", { count: deeds, country: home, worth: outlook.deedsWorth })}{" "}
              {cash > 0n && !isHere && tell("ui.travel.cash", { country: home, cash })}
            </small>
          )}
        </>
      )}
    </>
  );
}
