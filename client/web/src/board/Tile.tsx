import type { DeedView, SeatView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { initials, Token, usePlayerColour } from "../widgets/Token";
import { useWords } from "../words/words";
import { Buildings, deedState, groupColour } from "./deeds";
import { breakable } from "./names";
import type { Spot } from "./ring";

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
  spot: Spot;
  player: string | undefined;
  shortName: string | undefined;
  /** Those drawn here just now, some only passing. */
  tokens: SeatView[];
  opened: boolean;
  tabStop: boolean;
  onClick: () => void;
}

export function Tile({ country, number, spot, player, shortName, tokens, opened, tabStop, onClick }: Props) {
  const room = useRoom();
  const words = useWords();
  const square = room.edition(country).squares[number];
  if (!square) return null;

  const board = room.board(country);
  const deed = board.deeds.find((owned) => owned.square === number);
  const seats = board.seats.filter((seat) => seat.square === number);
  const amount = square.price || square.tax;
  const name = breakable(words.square(number, country));
  const longestWord = Math.max(...name.split(/[ \u00ad-]/).map(({ length }) => length));
  const description = [
    words.square(number, country),
    ...(deed ? [words.say("ui.deed.owner", { owner: deed.owner }), ...deedState(deed, words)] : []),
    ...(seats.length
      ? [words.say("ui.board.here", { players: seats.map((seat) => seat.player).join() })]
      : []),
  ];

  return (
    <button
      type="button"
      class={`tile ${spot.side} ${spot.corner ? "corner" : ""} ${deed?.mortgaged ? "mortgaged" : ""}`}
      style={{ gridColumn: String(spot.column), gridRow: String(spot.row) }}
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
        {square.kind in ICONS && <span class="icon">{ICONS[square.kind]}</span>}
        <span class="name" style={{ "--letters": String(longestWord) }}>
          {name}
        </span>
        {square.kind === "street" && <span class="short-name">{shortName}</span>}
        {amount > 0 && !deed && <span class="price">{words.money(amount, country)}</span>}
      </span>
      {deed && <OwnerStrip deed={deed} />}
      <span class="tokens">
        {tokens.map((seat) => (
          <Token
            key={seat.player}
            player={seat.player}
            mark={`${seat.inJail ? "jailed" : ""} ${seat.player === player ? "mine" : ""}`}
          />
        ))}
      </span>
    </button>
  );
}

function OwnerStrip({ deed }: { deed: DeedView }) {
  return (
    <span class="owner" style={{ background: usePlayerColour(deed.owner) }}>
      {initials(useWords().player(deed.owner))}
    </span>
  );
}
