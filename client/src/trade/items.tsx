import { DeedName, deedState } from "../board/deeds";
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
  const { flag, squares } = room.edition(country);
  const deed = room.board(country).deeds.find((owned) => owned.square === square);
  const price = `${flag} ${translator.money(squares[square]?.price ?? 0n, country)}`;
  return (
    <span class="item">
      <DeedName country={country} number={square} />
      <small>{[price, ...(deed ? deedState(deed, translator) : [])].join(" · ")}</small>
    </span>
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
