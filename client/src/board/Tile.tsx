import type { Offered } from "../actions/offered";
import type { DeedView, SeatView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { letterOf } from "../moves/choices";
import { PieceArt } from "../pieces/PieceArt";
import { describePile, pilesOf } from "../pieces/pile";
import { SmallPiles } from "../pieces/Piles";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";
import { Buildings, deedState, groupColour, printedAmount } from "./deeds";
import type { TilePosition } from "./layout";
import { breakable, bulkOf, longestWordIn } from "./squareNames";

const ICONS: Record<string, string> = {
  go: "🏁",
  railroad: "🚆",
  utility: "⚙️",
  tax: "🧾",
  jail: "🔒",
  go_to_jail: "🚨",
  free_parking: "💰",
  chance: "🎲",
  chest: "🎁",
};

interface Props {
  country: string;
  number: number;
  position: TilePosition;
  player: string | undefined;
  shortName: string | undefined;
  /** Those drawn here just now, some only passing. */
  tokens: SeatView[];
  /** All that are open on this board. */
  choices: Offered[];
  opened: boolean;
  tabStop: boolean;
  onClick: () => void;
}

export function Tile(props: Props) {
  const { country, number, position, player, shortName, tokens, choices, opened, tabStop, onClick } = props;
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const square = room.edition(country).squares[number];
  if (!square) return null;

  const board = room.board(country);
  const deed = board.deeds.find((owned) => owned.square === number);
  const seats = board.seats.filter((seat) => seat.square === number);
  const name = breakable(translator.square(number, country));
  const pieces = board.pieces.filter((piece) => piece.square === number && !piece.player);
  const piles = pilesOf(pieces, country, translator);
  const leading = choices.filter(({ squares }) => squares.includes(number));
  const letters = leading.map((choice) => letterOf(choice, choices)).filter(Boolean);
  const marked = leading.some(({ place, squares }) => place === "move" || squares.length === 1);
  const looks = [
    position.side,
    position.corner && "corner",
    square.line && "line",
    deed?.mortgaged && "mortgaged",
    marked && "marked",
  ];
  const description = [
    translator.square(number, country),
    ...(deed ? [tell("ui.deed.owner", { owner: deed.owner }), ...deedState(deed, translator)] : []),
    ...(seats.length ? [tell("ui.board.here", { players: seats.map((seat) => seat.player).join() })] : []),
    ...piles.map((pile) => describePile(pile, translator)),
    ...(marked ? [tell("ui.choice.marked")] : []),
  ];

  return (
    <button
      type="button"
      class={["tile", ...looks].filter(Boolean).join(" ")}
      style={{ gridColumn: String(position.column), gridRow: `${position.row} / span ${position.span}` }}
      aria-label={description.join(", ")}
      aria-expanded={opened}
      tabIndex={tabStop ? 0 : -1}
      onClick={onClick}
    >
      {square.kind === "street" && (
        <span class="band" style={{ background: groupColour(square) }}>
          {deed && <Buildings deed={deed} />}
        </span>
      )}
      <span class="face">
        {square.kind in ICONS && !square.line && <span class="icon">{ICONS[square.kind]}</span>}
        <span
          class="name"
          dir="auto"
          style={{
            "--letters": String(longestWordIn(name)),
            "--bulk": String(bulkOf(name, square.kind !== "street")),
          }}
        >
          {name}
        </span>
        {square.kind === "street" && (
          <span class="short-name" dir="auto">
            {shortName}
          </span>
        )}
        {!deed && <span class="price">{printedAmount(square, country, translator)}</span>}
      </span>
      {deed && <OwnerStrip deed={deed} />}
      <SmallPiles piles={piles} />
      {leading.length > 0 && (
        <span class="letters">
          {letters.map((letter) => (
            <b key={letter} class="letter">
              {letter}
            </b>
          ))}
        </span>
      )}
      <span class="tokens">
        {tokens.map((seat) => (
          <SeatToken key={seat.player} country={country} seat={seat} mine={seat.player === player} />
        ))}
      </span>
    </button>
  );
}

/** A piece that is both a player's and on a square goes about with their token. */
function SeatToken({ country, seat, mine }: { country: string; seat: SeatView; mine: boolean }) {
  const { pieces } = useRoom().board(country);
  const worn = pieces.find(({ player, square }) => player === seat.player && square !== undefined);
  const token = <Token player={seat.player} mark={`${seat.inJail ? "jailed" : ""} ${mine ? "mine" : ""}`} />;
  if (!worn) return token;
  return (
    <span class="worn">
      {token}
      <PieceArt kind={worn.kind} />
    </span>
  );
}

function OwnerStrip({ deed }: { deed: DeedView }) {
  return (
    <span class="owner">
      <Token player={deed.owner} />
    </span>
  );
}
