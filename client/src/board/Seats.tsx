import { useWords } from "../i18n/translator";
import { Hand } from "../pieces/Hand";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";

/** Who sits at a table, in the order in which they throw. */
export function Seats({ country }: { country: string }) {
  const room = useRoom();
  const { say, money, square } = useWords();
  const { seats } = room.board(country);
  const { banker, officer, citizens } = room.nation(country);
  if (seats.length === 0) return null;

  function arrangementsFor(player: string) {
    const { standIn, boundFor } = room.player(player) ?? {};
    return [standIn && say("ui.seat.standIn"), boundFor && say("ui.seat.boundFor", { country: boundFor })];
  }

  return (
    <ol class="rows" aria-label={say("ui.board.seats", { country })}>
      {seats.map(({ player, inJail, square: number }) => (
        <li key={player}>
          <div>
            <PlayerName player={player} />
            <Hand player={player} country={country} small />
            <small>
              {[
                inJail ? say("ui.seat.inJail") : square(number, country),
                player === banker && say("ui.office.banker"),
                player === officer && say("ui.office.officer"),
                !citizens.includes(player) && say("ui.seat.foreigner"),
                ...arrangementsFor(player),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </div>
          <span class="amount">{money(room.cash(player, country), country)}</span>
        </li>
      ))}
    </ol>
  );
}
