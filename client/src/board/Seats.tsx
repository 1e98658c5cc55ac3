import { useTranslator } from "../i18n/translator";
import { Hand } from "../pieces/Hand";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";

/** Who sits at a table, in the order in which they throw if they take turns. */
export function Seats({ country }: { country: string }) {
  const room = useRoom();
  const { tell, money, square } = useTranslator();
  const { seats } = room.board(country);
  const { banker, officer, citizens } = room.nation(country);
  if (seats.length === 0) return null;

  function arrangementsFor(player: string) {
    const { standIn, boundFor, remote } = room.player(player) ?? {};
    return [
      remote && tell("ui.seat.remote"),
      standIn && tell("ui.seat.standIn"),
      boundFor && tell("ui.seat.boundFor", { country: boundFor }),
    ];
  }

  return (
    <ol class="rows seats" aria-label={tell("ui.board.seats", { country })}>
      {seats.map(({ player, inJail, absent, square: number }) => (
        <li key={player}>
          <div>
            <PlayerName player={player} />
            <Hand player={player} country={country} small />
            <small>
              {[
                inJail ? tell("ui.seat.inJail") : square(number, country),
                player === banker && tell("ui.office.banker"),
                player === officer && tell("ui.office.officer"),
                !citizens.includes(player) && tell("ui.seat.foreigner"),
                absent && tell("ui.seat.absent"),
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
