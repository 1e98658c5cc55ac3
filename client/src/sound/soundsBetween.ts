import type { News } from "../gen/protos/views_pb";
import { journeyIn } from "../news/journeys";
import type { Room } from "../room/room";
import { EFFECTS } from "./effects";
import type { Note } from "./synthesizer";

/** The bell on phones and tables, and on a table's screen what no phone sounds. */
export function soundsBetween(before: Room, after: Room): Note[][] {
  const { role } = after.viewer;
  if (role !== "table" && role !== "player") return [];
  if (before.world.phase === "playing" && ["closing", "ended"].includes(after.world.phase))
    return [EFFECTS.bell];
  if (role !== "table") return [];
  const heard = new Set(before.news);
  const sounds = after.news.filter((news) => !heard.has(news)).map((news) => atTable(news, after));
  return [...new Set(sounds)].filter((sound) => sound !== undefined);
}

function atTable(news: News, room: Room): Note[] | undefined {
  const { key = "", facts = {} } = news.sentence ?? {};
  const { country } = room.viewer;
  const playsHere = (id = "") => {
    const player = room.player(id);
    return player && !player.bot && (!country || (player.phoneless && player.country === country));
  };
  // The table should look up for whoever comes.
  if (journeyIn(news)?.to === (country || news.ledger)) return EFFECTS.departure;
  if (key.startsWith("event.MoneyMoved"))
    return playsHere(facts.payer) ? EFFECTS.moneyOut : playsHere(facts.payee) ? EFFECTS.moneyIn : undefined;
  if (!playsHere(facts.player)) return undefined;
  if (key.startsWith("event.DiceThrown") && room.settings.dice !== "real") return EFFECTS.dice;
  return key.startsWith("event.Stamped") ? EFFECTS.stamp : undefined;
}
