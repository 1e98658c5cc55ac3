import { Controls } from "../actions/Controls";
import { DeedName, deedState } from "../board/deeds";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";
import { DeedControls } from "./DeedControls";

/** A player's deeds and kept cards, country by country. */
export function Holdings({ player }: { player: string }) {
  const room = useRoom();
  const words = useWords();
  const { say, tell, flagged } = words;
  const holdings = room.countryIds
    .map((country) => ({
      country,
      deeds: room.board(country).deeds.filter(({ owner }) => owner === player),
      cards: room.board(country).cards.filter(({ holder }) => holder === player),
    }))
    .filter(({ deeds, cards }) => deeds.length + cards.length > 0);

  return (
    <Card title={say("ui.wallet.deeds")}>
      {holdings.length === 0 && <p class="faint">{say("ui.wallet.noDeeds")}</p>}
      {holdings.map(({ country, deeds, cards }) => (
        <div key={country}>
          <h3>{flagged(country)}</h3>
          <ul class="rows">
            {deeds.map((deed) => (
              <li key={deed.square}>
                <div>
                  <DeedName country={country} number={deed.square} />
                  <small>
                    {[say("ui.deed.rentNow", { country, rent: deed.rent }), ...deedState(deed, words)].join(
                      " · ",
                    )}
                  </small>
                </div>
                <DeedControls player={player} country={country} number={deed.square} />
              </li>
            ))}
            {cards.map(({ deck, card, effect }) => (
              <li key={`${deck} ${card}`}>{tell({ key: `ui.kept.${effect}`, facts: { country, deck } })}</li>
            ))}
          </ul>
          <Controls actions={room.offered({ place: "card", player, country })} />
        </div>
      ))}
    </Card>
  );
}
