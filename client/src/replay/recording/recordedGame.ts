import { create, fromBinary } from "@bufbuild/protobuf";
import { bisectRight } from "d3-array";
import { PictureSchema, type Picture } from "../../gen/protos/gateway_pb";
import { RecordingSchema, Weight, type Fortune, type Recording } from "../../gen/protos/replay_pb";
import { BoardViewSchema, ClockSchema, WorldViewSchema } from "../../gen/protos/views_pb";
import { Room, WORLD } from "../../room/room";
import { lastUpTo } from "./lastUpTo";
import { Log } from "./log";
import { ViewTrack } from "./viewTrack";

/** More than a board's middle or the map has room for. */
const NEWS_SHOWN = 12;

/** A recording that can be looked at at any moment. A moment has the whole step that holds its `seq`. */
export class RecordedGame {
  readonly log: Log;
  /** The last moment, with everyone who was ever on the roster, to name and colour them by. */
  readonly finalRoom: Room;
  /** The first moment at which every table is laid. */
  readonly start: number;
  private readonly world: ViewTrack<typeof WorldViewSchema>;
  private readonly boards: ViewTrack<typeof BoardViewSchema>[];
  private readonly news: Map<string, number[]>;
  private readonly crossings: Map<string, number[]>;

  static async unpack(packed: Uint8Array<ArrayBuffer>): Promise<RecordedGame> {
    const unzipped = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new RecordedGame(
      fromBinary(RecordingSchema, new Uint8Array(await new Response(unzipped).arrayBuffer())),
    );
  }

  constructor(readonly recording: Recording) {
    const log = (this.log = new Log(recording));
    const firsts = new Map(recording.tracks.map(({ ledger }) => [ledger, [] as number[]]));
    for (const { ledger, first } of log.steps) firsts.get(ledger)?.push(first);
    const [world, ...boards] = recording.tracks;
    this.world = new ViewTrack(WorldViewSchema, world?.frames ?? [], firsts.get(WORLD) ?? []);
    this.boards = boards.map(
      ({ ledger, frames }) => new ViewTrack(BoardViewSchema, frames, firsts.get(ledger) ?? []),
    );
    this.news = newsIn(log);
    this.crossings = crossingsIn(log);
    this.start = log.stepOf(Math.max(...[...firsts.values()].map(([first = 1]) => first))).last;

    const last = this.pictureAt(log.length);
    if (last.world) last.world.players = [...last.world.players, ...recording.struckOff];
    this.finalRoom = Room.of(last);
  }

  get ended(): boolean {
    return this.finalRoom.world.phase === "ended";
  }

  /** What a screen had then, but with stopped clocks, no actions and no news. */
  pictureAt(seq: number): Picture {
    const { last, ms } = this.log.stepOf(seq);
    const clock = create(ClockSchema, { gameMs: BigInt(ms) });
    const world = this.world.viewAt(last);
    const boards = this.boards.flatMap((track) => track.viewAt(last) ?? []);
    const { countries, fortunes } = this.recording;
    return create(PictureSchema, {
      countries,
      world: world && { ...world, clock },
      boards: boards.map((board) => ({ ...board, clock })),
      netWorth: Object.fromEntries(fortunes.map((one) => [one.player, worthAt(one, last, one.worths)])),
      steadyWorth: Object.fromEntries(fortunes.map((one) => [one.player, worthAt(one, last)])),
    });
  }

  /** Where a player is going who has left a table and not yet sat down at the next. */
  boundFor(player: string, seq: number): string | undefined {
    const [latest] = lastUpTo(this.crossings.get(player) ?? [], this.log.stepOf(seq).last, 1);
    return latest ? this.log.sentence(latest).facts.to_country : undefined;
  }

  /** The news is that of one table, or else the journeys between them. */
  roomAt(seq: number, tableOf: (room: Room) => string): Room {
    const { log } = this;
    const picture = this.pictureAt(seq);
    const news = this.news.get(tableOf(Room.of(picture))) ?? [];
    const latest = lastUpTo(news, log.stepOf(seq).last, NEWS_SHOWN);
    return Room.of({ ...picture, news: latest.map((item) => log.news(item)) });
  }
}

/** By table, and under "" the arrivals at all of them. Made on loading, so that no seek waits for it. */
function newsIn(log: Log): Map<string, number[]> {
  const news = new Map([["", [] as number[]]]);
  for (const { ledger, first, last } of log.steps) {
    if (!news.has(ledger)) news.set(ledger, []);
    for (let seq = first; seq <= last; seq++) {
      if (log.weight(seq) !== Weight.NEWS) continue;
      news.get(ledger)?.push(seq);
      if (log.key(seq).startsWith("event.Arrived")) news.get("")?.push(seq);
    }
  }
  return news;
}

/** Each player's departures and arrivals. */
function crossingsIn(log: Log): Map<string, number[]> {
  const crossings = new Map<string, number[]>();
  for (const seq of log.where((each) => /^event\.(Departed|Arrived)\b/.test(log.key(each)))) {
    const { player = "" } = log.sentence(seq).facts;
    if (!crossings.has(player)) crossings.set(player, []);
    crossings.get(player)?.push(seq);
  }
  return crossings;
}

export function worthAt(fortune: Fortune, seq: number, worths = fortune.steadyWorths): bigint {
  return worths[bisectRight(fortune.seqs, seq) - 1] ?? 0n;
}
