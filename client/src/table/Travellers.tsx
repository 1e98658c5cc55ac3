import { Flag } from "../design/Flag";
import { Ticket } from "../design/papers";
import type { News } from "../gen/protos/views_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { journeyIn, type Journey } from "../news/journeys";
import { useIsRecent } from "../news/useIsRecent";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { isArrival } from "../notices/OwnNotices";
import { useDismissed } from "../notices/useDismissed";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { differencesAt, rulesKey } from "../rules/localRules";
import { Button } from "../widgets/Button";
import { Token } from "../widgets/Token";
import "./travellers.css";

const KEPT = 8;

/** Long enough to cross a room. */
const WALK_SECONDS = 40;

/** Who is on the way here and where they sit, and who is to get up and go. */
export function Travellers({ country }: { country: string }) {
  function journeyOf(news: News): Journey | undefined {
    const journey = journeyIn(news);
    const joining = news.ledger === country && news.sentence?.key === "event.Arrived.latecomer";
    if (joining) return { news, player: news.sentence?.facts.player ?? "", from: "", to: country };
    return journey && [journey.from, journey.to].includes(country) ? journey : undefined;
  }

  const heard = useKeptNews(KEPT, journeyOf);
  const noticed = useRoom().notices.flatMap(({ news }) => (news && isArrival(news) && journeyOf(news)) || []);
  const latest = [...noticed, ...heard].sort((one, other) => Number(one.news.gameMs - other.news.gameMs));
  const journeys = [...new Map(latest.map((journey) => [journey.player, journey])).values()];
  return (
    <div class="travellers" role="status">
      {journeys.map((journey) => (
        <Traveller key={idOf(journey.news)} journey={journey} arriving={journey.to === country} />
      ))}
    </div>
  );
}

function Traveller({ journey, arriving }: { journey: Journey; arriving: boolean }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { news, player, from, to } = journey;
  const { isDismissed, dismiss } = useDismissed();
  const recent = useIsRecent(news, WALK_SECONDS);
  const traveller = room.player(player);
  if (isDismissed(idOf(news)) || traveller?.country !== to) return null;

  // No bot or remote guest changes chairs, nor a team that shares one screen with all the others.
  const walks = !traveller.bot && !traveller.remote && room.viewer.country !== "";
  // Whoever has no phone learns only here that they are to go.
  if (!recent && !(walks && traveller.phoneless && !arriving)) return null;
  const arrival = from ? "ui.arrival" : "ui.arrival.newcomer";
  const key = arriving ? arrival : walks ? "ui.departure" : "ui.map.journey";
  const briefed = arriving && !traveller.bot && rulesKey(room.country(from)) !== rulesKey(room.country(to));
  const abroad = arriving ? from : to;
  const lines = briefed ? differencesAt(to, room, translator) : [];
  return (
    <Ticket
      class="traveller"
      country={abroad || to}
      stub={
        <>
          <Token player={player} />
          {abroad && <Flag country={abroad} />}
        </>
      }
    >
      <p>
        <strong>{tell(key, { player, from, to })}</strong>{" "}
        {news.sentence?.facts.reason === "summons" && translator.say(news.sentence)}{" "}
        {walks && seatOf(player, to, room, translator)}
      </p>
      <Button tone="quiet" onClick={() => dismiss(idOf(news))}>
        {tell("ui.close")}
      </Button>
      {lines.length > 0 && (
        <ul aria-label={tell("ui.differs")}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Ticket>
  );
}

/** The order of throwing goes round the table, so it says who sits beside whom. */
function seatOf(player: string, country: string, room: Room, { tell }: Translator): string {
  const seats = room
    .board(country)
    .seats.map((seat) => seat.player)
    .filter((id) => !room.player(id)?.remote);
  const place = seats.indexOf(player);
  if (place < 0) return "";
  if (room.board(country).round) return tell("ui.arrival.anywhere");
  const others = [...seats.slice(place + 1), ...seats.slice(0, place)];
  if (others.length === 0) return tell("ui.arrival.alone");
  const facts = { left: others[0], right: others.at(-1) };
  return tell(others.length === 1 ? "ui.arrival.beside" : "ui.arrival.between", facts);
}
