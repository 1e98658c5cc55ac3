import { Controls } from "../actions/Controls";
import { DeedName, rentAndState } from "../board/deeds";
import { useTranslator } from "../i18n/translator";
import { cardsInHand, describePile, piecesInHand } from "../pieces/pile";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { DeedControls } from "./DeedControls";

/** A player's deeds, kept cards and pieces, country by country. */
export function Holdings({ player }: { player: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, flagged } = translator;
  const holdings = room.countryIds
    .map((country) => ({
      country,
      deeds: room.board(country).deeds.filter(({ owner }) => owner === player),
      piles: [piecesInHand, cardsInHand].flatMap((inHand) => inHand(room.board(country), player, translator)),
    }))
    .filter(({ deeds, piles }) => deeds.length + piles.length > 0);

  return (
    <Card title={tell("ui.wallet.deeds")}>
      {holdings.length === 0 && <p class="faint">{tell("ui.wallet.noDeeds")}</p>}
      {holdings.map(({ country, deeds, piles }) => (
        <div key={country}>
          <h3>{flagged(country)}</h3>
          <ul class="rows">
            {deeds.map((deed) => (
              <li key={deed.square}>
                <div>
                  <DeedName country={country} number={deed.square} />
                  <small>{rentAndState(deed, country, translator)}</small>
                </div>
                <DeedControls player={player} country={country} number={deed.square} />
              </li>
            ))}
            {piles.map((pile) => (
              <li key={pile.kind}>{describePile(pile, translator)}</li>
            ))}
          </ul>
          <Controls actions={room.offered({ place: "card", player, country })} />
        </div>
      ))}
    </Card>
  );
}
