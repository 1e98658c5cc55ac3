import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { matches, offered, type Offered, type Wanted } from "../actions/offered";
import type { Kind } from "../actions/places";
import {
  EditionSchema,
  SettingsSchema,
  type Country,
  type Edition,
  type Settings,
} from "../gen/protos/game_pb";
import {
  LivePollsSchema,
  PictureSchema,
  ViewerSchema,
  type LivePolls,
  type Picture,
  type Viewer,
} from "../gen/protos/gateway_pb";
import type { MarketAccount } from "../gen/protos/market_pb";
import {
  BoardViewSchema,
  ConsoleViewSchema,
  NationViewSchema,
  WorldViewSchema,
  type BoardView,
  type ConsoleView,
  type NationView,
  type News,
  type Notice,
  type PlayerView,
  type SeatView,
  type WorldView,
} from "../gen/protos/views_pb";

/** The name of the world's ledger. Each board's is its country. */
export const WORLD = "coordinator";

const NEWS_KEPT = 400;

/** All that a screen knows: every update (`Picture`) so far, merged. It never changes. */
export class Room {
  static readonly EMPTY = new Room();

  readonly viewer: Viewer;
  readonly countries: Country[];
  readonly world: WorldView;
  /** Oldest first. */
  readonly news: News[];
  /** What has happened to those for whom this screen acts, oldest first. */
  readonly notices: Notice[];
  readonly lapsedOffers: bigint[];
  /** Empty on any screen but a console. */
  readonly console: ConsoleView;
  /** Empty on any screen but the projector and the facilitator's. */
  readonly livePolls: LivePolls;
  /** A player's own, or those of the people without a phone at a table. */
  readonly marketAccounts: MarketAccount[];
  private readonly players: Map<string, PlayerView>;
  private readonly netWorths: Picture["steadyWorth"];
  private readonly actions: Offered[];
  private readonly barredActions: Offered[];
  /** The facilitator of a large room is offered thousands. */
  private readonly actionsByKind = new Map<Kind, Offered[]>();
  private readonly boards: Map<string, BoardView>;
  private readonly heardAt: Map<string, number>;

  private constructor(before?: Room, picture?: Picture, now = 0) {
    const boards = picture?.boards ?? [];
    this.viewer = picture?.viewer ?? before?.viewer ?? create(ViewerSchema);
    this.countries = picture?.countries.length ? picture.countries : (before?.countries ?? []);
    this.world = picture?.world ?? patched(before?.world ?? create(WorldViewSchema), picture?.worldPatch);
    const sameGame = this.world.game === before?.world.game ? before : undefined;
    this.news = withMissed(withNews(sameGame?.news ?? [], picture?.news ?? []), picture?.missedNews ?? []);
    this.notices = picture?.notices?.notices ?? sameGame?.notices ?? [];
    this.lapsedOffers = picture?.lapsedOffers ?? [];
    this.console = picture?.console ?? create(ConsoleViewSchema);
    this.livePolls = picture?.livePolls ?? sameGame?.livePolls ?? create(LivePollsSchema);
    this.marketAccounts = picture?.marketAccounts.length
      ? picture.marketAccounts
      : (sameGame?.marketAccounts ?? []);
    this.players =
      this.world === before?.world ? before.players : new Map(this.world.players.map((one) => [one.id, one]));
    this.netWorths = picture?.steadyWorth ?? {};
    this.actions = picture?.actions.flatMap(offered) ?? [];
    this.barredActions = picture?.barred.flatMap(offered) ?? [];
    for (const action of this.actions) {
      const ofKind = this.actionsByKind.get(action.kind);
      if (ofKind) ofKind.push(action);
      else this.actionsByKind.set(action.kind, [action]);
    }
    // A new watch brings a phone only the boards that concern it, and any other would stay as it once was.
    const me = picture?.countriesDigest.length ? this.players.get(this.viewer.player) : undefined;
    this.boards = new Map([...(sameGame?.boards ?? [])].filter(([id]) => !me || id === tableOf(me)));
    this.heardAt = new Map(before?.heardAt);
    if (picture?.world ?? picture?.worldPatch) this.heardAt.set(WORLD, now);
    for (const board of boards) {
      this.boards.set(board.country, board);
      this.heardAt.set(board.country, now);
    }
  }

  /** A room that is not live, and knows only this. */
  static of(picture: MessageInitShape<typeof PictureSchema>): Room {
    return Room.EMPTY.with(create(PictureSchema, picture), 0);
  }

  /** `now` is when the update came, by this device's clock. */
  with(picture: Picture, now: number): Room {
    return new Room(this, picture, now);
  }

  get settings(): Settings {
    return this.world.settings ?? create(SettingsSchema);
  }

  get countryIds(): string[] {
    return this.countries.map(({ id }) => id);
  }

  /** Each once, in the order of the countries. */
  get ruleSets(): string[] {
    return [...new Set(this.countries.map(({ rules }) => rules))];
  }

  /** Net worth and rates are counted in its currency. */
  get firstCountry(): string {
    return this.countries[0]?.id ?? "";
  }

  get playing(): PlayerView[] {
    return this.world.players.filter(({ status }) => status === "playing");
  }

  /** Those whose names have been reopened, and who have yet to take them. */
  get expectedBack(): PlayerView[] {
    return this.playing.filter(({ expectedBack, standIn }) => expectedBack && !standIn);
  }

  /** An assistant has a console too, without what outlasts the game. */
  get isFacilitator(): boolean {
    return this.viewer.role === "facilitator";
  }

  /** All of them, but for an assistant who has been given some. */
  get tablesRun(): string[] {
    const given = this.world.assistants.find(({ id }) => id === this.viewer.assistant)?.countries;
    return given?.length ? given : this.countryIds;
  }

  /** Whoever waits to be let in is any assistant's. */
  looksAfter(id: string): boolean {
    const player = this.player(id);
    if (!this.viewer.assistant || !player) return true;
    return player.status === "waiting" || this.tablesRun.includes(tableOf(player));
  }

  offered(wanted: Wanted): Offered[] {
    const among = wanted.kind ? (this.actionsByKind.get(wanted.kind) ?? []) : this.actions;
    return among.filter((action) => matches(action, wanted));
  }

  /** What a player would look for in vain among what is offered. Each has a `whyNot`. */
  barred(wanted: Wanted): Offered[] {
    return this.barredActions.filter((action) => matches(action, wanted));
  }

  country(id: string): Country | undefined {
    return this.countries.find((country) => country.id === id);
  }

  edition(country: string): Edition {
    return this.country(country)?.edition ?? create(EditionSchema);
  }

  /** Empty until the game starts. */
  board(country: string): BoardView {
    return this.boards.get(country) ?? create(BoardViewSchema, { country });
  }

  nation(country: string): NationView {
    return (
      this.world.nations.find((nation) => nation.country === country) ?? create(NationViewSchema, { country })
    );
  }

  player(id: string): PlayerView | undefined {
    return this.players.get(id);
  }

  playersAt(country: string): PlayerView[] {
    return this.playing.filter((player) => tableOf(player) === country);
  }

  /** None while the player is in transit. */
  seat(player: PlayerView): SeatView | undefined {
    return this.board(player.country).seats.find(
      (seat) => seat.player === player.id && seat.journey >= player.journey,
    );
  }

  /**
   * Between two tables. Their `country` may then be either: it is the one that they have left until the
   * coordinator hears of the journey.
   */
  isInTransit(player: PlayerView): boolean {
    return player.status === "playing" && this.board(player.country).position > 0n && !this.seat(player);
  }

  /** A throw that was undone is offered again wherever the baton is. */
  lacksBaton(country: string): boolean {
    const { baton } = this.world;
    return baton !== "" && baton !== country && this.offered({ kind: "throwDice", country }).length === 0;
  }

  cash(player: string, country: string): bigint {
    return this.board(country).accounts.find((account) => account.player === player)?.cash ?? 0n;
  }

  /** The market may have changed it from what the board prints. */
  salary(country: string): bigint {
    const currency = this.world.market?.currencies.find((each) => each.country === country);
    return currency && this.world.phase !== "lobby" ? currency.salary : this.edition(country).salary;
  }

  /** In steady money: the first country's currency as it was at the start. */
  netWorth(player: string): bigint {
    return this.netWorths[player] ?? 0n;
  }

  /** A ledger's game time at the moment `now` of this device's clock. */
  gameMs(ledger: string, now: number): number {
    const { clock } = ledger === WORLD ? this.world : this.board(ledger);
    const since = clock?.running ? now - (this.heardAt.get(ledger) ?? now) : 0;
    return Number(clock?.gameMs ?? 0) + since;
  }
}

function patched(world: WorldView, patch: WorldView | undefined): WorldView {
  if (!patch) return world;
  return {
    ...patch,
    players: merged(world.players, patch.players, ({ id }) => id),
    nations: merged(world.nations, patch.nations, ({ country }) => country),
    market: patch.market ?? world.market,
  };
}

/** What has changed keeps its place, and what is new comes last. */
function merged<T>(known: T[], changed: T[], keyOf: (item: T) => string): T[] {
  if (changed.length === 0) return known;
  return [...new Map([...known, ...changed].map((item) => [keyOf(item), item])).values()];
}

/** A new watch begins with the latest news, some of which has been heard. */
function withNews(heard: News[], fresh: News[]): News[] {
  const unheard = fresh.filter(
    (item) => !heard.some(({ ledger, position }) => ledger === item.ledger && position === item.position),
  );
  const erased = unheard.some(({ sentence }) => sentence?.key === "event.NotesErased");
  return [...(erased ? heard.map(withoutTypedText) : heard), ...unheard].slice(-NEWS_KEPT);
}

/** What a phone did not hear while it watched only its own table takes its place by the time. */
function withMissed(heard: News[], missed: News[]): News[] {
  if (missed.length === 0) return heard;
  return withNews(heard, missed).sort((one, other) => Number(one.gameMs - other.gameMs));
}

function withoutTypedText(item: News): News {
  const { sentence } = item;
  if (!sentence?.facts.text) return item;
  return { ...item, sentence: { ...sentence, facts: { ...sentence.facts, text: "" } } };
}

/** Before the start a player has only a home. */
export function tableOf(player: PlayerView): string {
  return player.country || player.lastTable || player.home;
}

/** Whose passport they hold. After a fresh start it is not the `home` for which they count in the standings. */
export function homelandOf(player: PlayerView): string {
  return player.citizenships[0] ?? player.home;
}

/** The ledgers count a removal as a resignation, which it is not to a reader. */
export function statusOf({ status, removed }: PlayerView): string {
  return removed && status === "resigned" ? "removed" : status;
}
