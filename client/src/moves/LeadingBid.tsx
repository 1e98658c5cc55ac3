import gavelIcon from "icon:gavel-fill";
import { FlapBoard } from "../design/FlapBoard";
import { Icon } from "../design/Icon";
import type { Auction } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";

/** The bid to beat, on flaps. A screen reader has the question's sentence instead. */
export function LeadingBid({ auction: { leader, bid }, country }: { auction: Auction; country: string }) {
  const { tell, money, player } = useTranslator();
  const isOwn = leader === useRoom().viewer.player;
  return (
    <div class={`leading-bid night ${leader && isOwn ? "own" : ""}`} aria-hidden="true">
      {leader ? <Token player={leader} /> : <Icon path={gavelIcon} />}
      <bdi>{!leader ? tell("ui.auction.noBid") : isOwn ? tell("ui.auction.youLead") : player(leader)}</bdi>
      {leader && <FlapBoard text={money(bid, country)} />}
    </div>
  );
}
