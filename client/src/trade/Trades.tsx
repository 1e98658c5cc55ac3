import { Controls } from "../actions/Controls";
import { useWholeRoom } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { OfferCard } from "./OfferCard";

export function Trades({ player }: { player: string }) {
  const room = useRoom();
  useWholeRoom();
  const { tell, knows, flagged } = useTranslator();
  const offers = room.world.offers.filter(
    ({ proposer, partner }) => player === proposer || player === partner,
  );
  const composer = room.offered({ place: "composer", player });
  return (
    <div class="stack">
      {offers.map((offer) => (
        <OfferCard key={String(offer.trade)} offer={offer} player={player} />
      ))}
      <Card title={tell("ui.trade.new")}>
        {room.countryIds
          .filter((country) => knows("ui.trade.when", country))
          .map((country) => (
            <p key={country} class="faint">
              {flagged(country)}: {tell("ui.trade.when", { country })}
            </p>
          ))}
        {room.player(player)?.cameBack && <p class="faint">{tell("ui.trade.cameBack")}</p>}
        {composer.length > 0 ? (
          <Controls actions={composer} stacked />
        ) : (
          <p class="faint">{tell("ui.trade.closed")}</p>
        )}
      </Card>
    </div>
  );
}
