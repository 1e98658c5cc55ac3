import { Controls } from "../actions/Controls";
import { rentAndState } from "../board/deeds";
import { DeedFace } from "../deeds/DeedFace";
import { byGroup, heldOfGroup } from "../deeds/groups";
import { CountryName } from "../design/Flag";
import { LuggageLabel, RubberStamp } from "../design/papers";
import type { DeedView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { cardsInHand, describePile, piecesInHand } from "../pieces/pile";
import { useRoom } from "../room/context";
import { DeedControls } from "./DeedControls";

/** A player's deeds, kept cards and pieces, by country and group. */
export function Holdings({ player }: { player: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const holdings = room.countryIds
    .map((country) => ({
      country,
      deeds: room.board(country).deeds.filter(({ owner }) => owner === player),
      piles: [piecesInHand, cardsInHand].flatMap((inHand) => inHand(room.board(country), player, translator)),
    }))
    .filter(({ deeds, piles }) => deeds.length + piles.length > 0);

  return (
    <section class="holdings" aria-label={tell("ui.wallet.deeds")}>
      <h2>{tell("ui.wallet.deeds")}</h2>
      {holdings.length === 0 && <p class="empty-pocket">{tell("ui.wallet.noDeeds")}</p>}
      {holdings.map(({ country, deeds, piles }) => (
        <div key={country} class="holdings-country">
          <LuggageLabel country={country}>
            <h3>
              <CountryName country={country} />
            </h3>
          </LuggageLabel>
          {byGroup(deeds, room.edition(country).squares).map((group) => (
            <Group
              key={room.edition(country).squares[group[0]?.square ?? 0]?.group}
              {...{ player, country }}
              deeds={group}
            />
          ))}
          {piles.length > 0 && (
            <ul class="kept-things">
              {piles.map((pile) => (
                <li key={pile.kind}>{describePile(pile, translator)}</li>
              ))}
            </ul>
          )}
          <Controls actions={room.offered({ place: "card", player, country })} />
        </div>
      ))}
    </section>
  );
}

function Group({ player, country, deeds }: { player: string; country: string; deeds: DeedView[] }) {
  const translator = useTranslator();
  const { held, count } = heldOfGroup(player, country, deeds[0]?.square ?? 0, useRoom());
  const isWhole = held === count && count > 1;
  return (
    <div class={`deed-group ${isWhole ? "whole" : ""}`}>
      {isWhole && <RubberStamp tone="main">{translator.tell("ui.wallet.wholeGroup")}</RubberStamp>}
      <ul>
        {deeds.map((deed) => (
          <li key={deed.square} class={deed.mortgaged ? "mortgaged" : ""}>
            <DeedFace country={country} number={deed.square} player={player}>
              <small>{rentAndState(deed, country, translator)}</small>
            </DeedFace>
            <div class="deed-dealings">
              <DeedControls player={player} country={country} number={deed.square} />
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
