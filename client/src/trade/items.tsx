import { deedState } from "../board/deeds";
import { DeedFace } from "../deeds/DeedFace";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

export interface DeedId {
  country: string;
  square: number;
}

export interface CardId {
  country: string;
  deck: string;
  card: string;
}

export function DeedItem({ country, square }: DeedId) {
  const room = useRoom();
  const translator = useTranslator();
  const deed = room.board(country).deeds.find((owned) => owned.square === square);
  const price = translator.money(room.edition(country).squares[square]?.price ?? 0n, country);
  return (
    <DeedFace country={country} number={square} class="small">
      <small>{[price, ...(deed ? deedState(deed, translator) : [])].join(" · ")}</small>
    </DeedFace>
  );
}

export function CardItem({ country, deck, card }: CardId) {
  const kept = useRoom()
    .board(country)
    .cards.find((held) => held.deck === deck && held.card === card);
  return (
    <span class="item">
      {useTranslator().say({ key: `ui.kept.${kept?.effect ?? ""}`, facts: { country, deck } })}
    </span>
  );
}
