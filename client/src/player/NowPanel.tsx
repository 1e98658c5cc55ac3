import { Controls } from "../actions/Controls";
import { BallotReminder } from "../ballots/BallotReminder";
import { TableStatus } from "../board/TableStatus";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { SeatCodeReminder } from "../join/seatCode/OwnSeatCode";
import { ToMarketButton } from "../market/LazyMarket";
import { Plays } from "../moves/Plays";
import { isSealed, Prompts, promptsIn } from "../moves/Prompts";
import { questionLines } from "../moves/questionLines";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { needsOnlyExchange } from "../wallet/topUp";
import { Button } from "../widgets/Button";
import { useKeptFocus } from "../widgets/useKeptFocus";
import { useWideScreen } from "../widgets/useWideScreen";
import { Arrival } from "./Arrival";
import { BetweenMoves } from "./BetweenMoves";
import { LastThrow } from "./LastThrow";
import { StandIn } from "./StandIn";
import { useChime } from "./useChime";

interface Props {
  me: PlayerView;
  /** The panel that is open, and how to open another. */
  panel: string;
  onGoTo: (panel: string) => void;
}

/** The one thing to do now, or else why there is nothing. */
export function NowPanel({ me, panel, onGoTo }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { round } = room.board(me.country);
  // A bot that stands in gives the answers, and so does the game for one who is absent.
  const open = me.standIn || room.seat(me)?.absent ? [] : promptsIn(room, { player: me.id });
  const prompts = open.filter((prompt) => !isSealed(prompt, room));
  const asked = prompts.length > 0;
  const crowded = prompts.some(([{ kind }]) => kind !== "throwDice");
  // Where all move at once, a new round must not change the panel's height under an open auction.
  const isFull = round ? crowded : asked;
  const wide = useWideScreen();
  const focus = useKeptFocus();
  useChime(me.id, open);
  const reminder = REMINDERS.find(
    (reminder) => reminder.panel !== panel && room.offered({ ...reminder.wanted, player: me.id }).length > 0,
  );

  return (
    <>
      <section
        {...focus}
        class={`now ${asked ? "asked" : ""} ${round ? "in-rounds" : ""}`}
        aria-label={translator.tell("ui.now")}
      >
        {(!wide || round) && <LastThrow me={me} crowded={crowded} />}
        <Arrival me={me} />
        {me.boundFor && <p class="note">{translator.tell("ui.now.boundFor", { country: me.boundFor })}</p>}
        {me.standIn && <StandIn player={me.id} />}
        {asked ? <Prompts prompts={prompts} /> : <Waiting me={me} />}
        {asked && panel !== "market" && needsMarket(me, room) && (
          <ToMarketButton player={me.id} country={me.country} />
        )}
        {!me.standIn && <Plays player={me.id} />}
        {!me.standIn && panel !== "trade" && <BallotReminder player={me.id} />}
        {reminder && (!isFull || reminder.panel === "trade") && (
          <Button onClick={() => onGoTo(reminder.panel)}>{translator.tell(reminder.key)}</Button>
        )}
        {room.seat(me)?.inJail && <Controls actions={room.offered({ place: "card", player: me.id })} />}
        <Controls actions={room.offered({ place: "returning", player: me.id })} />
        <SeatCodeReminder hidden={isFull || reminder !== undefined} />
      </section>
      {/* A screen reader announces only changes to a region that was there before, which a question was not. */}
      <p class="visually-hidden" aria-live="assertive" aria-atomic="true">
        {open.flatMap((answers) => questionLines(answers, room, translator)).join(" ")}
      </p>
    </>
  );
}

/** A deed that the player lacks the local money for, which only an order can bring. */
function needsMarket({ id: player, country }: PlayerView, room: Room): boolean {
  return (
    room
      .barred({ kind: "buy", player })
      .some((buy) => buy.whyNot?.key === "refusal.not_enough_cash" && !needsOnlyExchange(buy, room)) &&
    room.offered({ kind: "placeOrder", player }).some(({ countries }) => countries.includes(country))
  );
}

/** What waits on another panel, where a newcomer would not look. An offer shows even beside a question. */
const REMINDERS = [
  { wanted: { kind: "acceptOffer" }, panel: "trade", key: "ui.now.offer" },
  { wanted: { place: "request" }, panel: "passport", key: "ui.now.request" },
  { wanted: { kind: "sing" }, panel: "passport", key: "ui.now.sing" },
] as const;

function Waiting({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  if (me.removed) return <p class="status">{tell("ui.now.removed")}</p>;
  if (me.status !== "playing") return <p class="status">{say({ key: `ui.now.${me.status}` })}</p>;
  if (room.isInTransit(me)) return <p class="status">{tell("ui.now.inTransit")}</p>;
  const { seats, mover, question, round } = room.board(me.country);
  if (round) return <BetweenMoves player={me.id} country={me.country} />;
  const next = seats.find(({ player }) => player !== (mover || question?.player));
  return (
    <div>
      <TableStatus country={me.country} />
      {next?.player === me.id && <strong class="up-next">{tell("ui.now.next")}</strong>}
    </div>
  );
}
