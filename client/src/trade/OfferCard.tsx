import { Controls } from "../actions/Controls";
import { detailsOf } from "../actions/offered";
import { CountryName } from "../design/Flag";
import { Banknote } from "../design/papers";
import type { Bundle } from "../gen/protos/game_pb";
import type { Offer } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { Token } from "../widgets/Token";
import { counterTo, useDraft } from "./drafts";
import { CardItem, DeedItem } from "./items";
import { Totals } from "./Totals";

/** An offer as `player`, one of its two parties, sees it. */
export function OfferCard({ offer, player }: { offer: Offer; player: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { trade, proposer, partner, give, get, accepted } = offer;
  const { begin } = useDraft(player);
  const own = proposer === player;
  const answers = room
    .offered({ place: "offer", player })
    .filter((action) => detailsOf(action).trade === String(trade));

  return (
    <Card
      title={own ? tell("ui.trade.to", { partner }) : tell("ui.trade.from", { proposer })}
      aside={<Token player={own ? partner : proposer} />}
    >
      {offer.counters > 0n && <p class="faint">{tell("ui.counter.is")}</p>}
      <div class="sides">
        <Side title={tell("ui.trade.give")} bundle={own ? give : get} />
        <Side title={tell("ui.trade.get")} bundle={own ? get : give} />
      </div>
      <Totals
        player={player}
        partner={own ? partner : proposer}
        give={own ? give : get}
        get={own ? get : give}
      />
      {accepted && <p class="note">{tell("ui.trade.accepted")}</p>}
      {room.lapsedOffers.includes(trade) && <p class="note">{tell("ui.trade.lapsed")}</p>}
      {answers.length > 0 && (
        <div class="offer-answers">
          <Controls actions={answers} />
        </div>
      )}
      {!own && answers.length > 0 && (
        <Button onClick={() => begin(counterTo(offer))}>{tell("ui.counter.make")}</Button>
      )}
    </Card>
  );
}

function Side({ title, bundle }: { title: string; bundle: Bundle | undefined }) {
  const { tell, money } = useTranslator();
  const items = [
    ...(bundle?.deeds ?? []).map(({ country, square }) => <DeedItem country={country} square={square} />),
    ...(bundle?.cards ?? []).map(({ country, deck, card }) => <CardItem {...{ country, deck, card }} />),
    ...(bundle?.cash ?? []).map(({ country, amount }) => (
      <Banknote country={country} issuer={<CountryName country={country} />}>
        {money(amount, country)}
      </Banknote>
    )),
  ];
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {items.length === 0 && <li class="faint">{tell("ui.trade.nothing")}</li>}
        {items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
