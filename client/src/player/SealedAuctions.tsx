import { useRef, useState } from "preact/hooks";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { answersTo, SealedBid } from "../moves/SealedBid";
import { useRoom } from "../room/context";
import { keepPlaces } from "./keepPlaces";
import "./sealed-auctions.css";

/** The auctions that a player has yet to answer or has bid in. They lie over the page, so that nothing moves. */
export default function SealedAuctions({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { id: player, country } = me;
  // By an auction's `id`, which an undo replaces.
  const [bids, setBids] = useState<Record<string, bigint>>({});
  const open = room
    .board(country)
    .sealedAuctions.map((auction) => ({ auction, name: `${country} ${auction.id}` }))
    .filter(({ auction, name }) => name in bids || answersTo(auction, player, country, room).length > 0);
  const places = useRef<(string | undefined)[]>([]);
  places.current = keepPlaces(
    places.current,
    open.map(({ name }) => name),
  );

  return (
    <section class="sealed-auctions" data-layer aria-label={tell("ui.sealed.title")}>
      {places.current.map((name, place) => {
        const { auction } = open.find((each) => each.name === name) ?? {};
        if (!name || !auction) return <div key={place} />;
        const onSealed = (amount: bigint) => setBids((before) => ({ ...before, [name]: amount }));
        return <SealedBid key={name} {...{ player, country, auction, onSealed }} sealed={bids[name]} />;
      })}
    </section>
  );
}
