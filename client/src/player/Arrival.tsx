import { Flag } from "../design/Flag";
import { Ticket } from "../design/papers";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { idOf } from "../news/useKeptNews";
import { isArrival } from "../notices/OwnNotices";
import { useDismissed } from "../notices/useDismissed";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { Button } from "../widgets/Button";

/** The player has not chosen these journeys, and is told why they happened. */
const UNCHOSEN = ["summons", "reseating"];

/** A token crosses the room at once. Its player must be told to follow it. */
export function Arrival({ me }: { me: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say, table } = translator;
  const { isDismissed, dismiss } = useDismissed();
  const arrival = room.notices
    .flatMap(({ news }) => (news && isArrival(news) && news.ledger === me.country ? [news] : []))
    .at(-1);
  const { sentence } = arrival ?? {};

  return (
    <div class="announced" role="status">
      {arrival && sentence && !isDismissed(idOf(arrival)) && (
        <Ticket country={me.country} class="arrival" stub={<Flag country={me.country} />}>
          <strong>
            {me.remote
              ? tell("ui.lobby.table", { country: me.country })
              : tell("ui.now.walk", { table: table(me.country) })}
          </strong>{" "}
          <p>
            {UNCHOSEN.includes(sentence.facts.reason ?? "") && say(sentence)}{" "}
            {!me.remote && whereToSit(me, room, translator)}
          </p>
          <Button onClick={() => dismiss(idOf(arrival))}>
            {tell(me.remote ? "ui.close" : "ui.now.there")}
          </Button>
        </Ticket>
      )}
    </div>
  );
}

/** People who take turns sit in that order. Neither a bot nor a remote guest takes a chair. */
function whereToSit(me: PlayerView, room: Room, { tell }: Translator): string {
  const people = room
    .board(me.country)
    .seats.map(({ player }) => player)
    .filter((player) => player === me.id || !(room.player(player)?.bot || room.player(player)?.remote));
  const place = people.indexOf(me.id);
  if (place < 0) return "";
  if (people.length === 1 || room.board(me.country).round) return tell("ui.now.sitAnywhere");
  const [one, other] = [people.at(place - 1), people[(place + 1) % people.length]];
  return tell(one === other ? "ui.now.sitBeside" : "ui.now.sitBetween", { one, other });
}
