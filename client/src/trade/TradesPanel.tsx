import { Controls } from "../actions/Controls";
import { useDebates } from "../ballots/BallotReminder";
import { Debate } from "../ballots/Debate";
import { CountryName } from "../design/Flag";
import { useWholeRoom } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { GroupTrades } from "./GroupTrades";
import { OfferCard } from "./OfferCard";
import { OfferComposer } from "./OfferComposer";
import "./trades.css";

function TradesPanel({ player }: { player: string }) {
  const room = useRoom();
  useWholeRoom();
  const { tell, knows } = useTranslator();
  const offers = room.world.offers.filter(
    ({ proposer, partner }) => player === proposer || player === partner,
  );
  const debates = useDebates(player);
  const composer = room.offered({ place: "composer", player });
  return (
    <div class="stack">
      {offers.map((offer) => (
        <OfferCard key={String(offer.trade)} offer={offer} player={player} />
      ))}
      {debates.map((country) => (
        <Debate key={country} player={player} country={country} />
      ))}
      {composer.length > 0 && <GroupTrades player={player} />}
      <Card title={tell("ui.trade.new")}>
        {room.countryIds
          .filter((country) => knows("ui.trade.when", country))
          .map((country) => (
            <p key={country} class="faint">
              <CountryName country={country} />: {tell("ui.trade.when", { country })}
            </p>
          ))}
        {room.player(player)?.cameBack && <p class="faint">{tell("ui.trade.cameBack")}</p>}
        {composer.length > 0 ? (
          <Controls actions={composer} form={OfferComposer} stacked />
        ) : (
          <p class="faint">{tell("ui.trade.closed")}</p>
        )}
      </Card>
    </div>
  );
}

export default withMessages(["trade"], TradesPanel);
