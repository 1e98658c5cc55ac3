import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import type { Sentence } from "../gen/protos/game_pb";
import {
  RequestFrameSchema,
  ResponseFrameSchema,
  type ResponseFrame,
  type WatchResponse,
} from "../gen/protos/gateway_pb";

type Request = NonNullable<MessageInitShape<typeof RequestFrameSchema>["request"]>;
type Response = ResponseFrame["response"];
export type Call = Exclude<Request["case"], "watch" | "look" | undefined>;
export type Asking<C extends Call> = { [K in Call]: Extract<Request, { case: K }>["value"] }[C];
export type Reply<C extends Call> = { [K in Call]: Extract<Response, { case: K }>["value"] }[C];
type Outcome<C extends Call> = { reply?: Reply<C>; refusal?: Sentence };

interface Asked {
  request: Request;
  answer: (response: Response) => void;
  answered: Promise<Response>;
}

export interface Watcher {
  watched(response: WatchResponse): void;
  lost(): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4_000;
const ANSWER_WITHIN_MS = 10_000;
const QUIET_FOR_MS = 30_000;
/** These refusals say nothing about the key. */
const COME_BACK_LATER = ["refusal.too_fast", "refusal.too_many_tries"];

/** The WebSocket to the gateway. It comes back by itself, and asks again whatever was not answered. */
export class Connection {
  private socket: WebSocket | undefined;
  private readonly unanswered = new Map<number, Asked>();
  private calls = 0;
  private watchCall = 0;
  private actingFor = "";
  private wideWatchers = 0;
  private readonly lookedAt: string[] = [];
  private countriesDigest: Uint8Array = new Uint8Array();
  private awaitsUpdate = false;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly key: string,
    private readonly watcher: Watcher,
  ) {}

  open(): void {
    this.close();
    const socket = new WebSocket(this.url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.watch();
      // A command keeps its id, so one that did arrive the first time is only answered again.
      for (const [call, { request }] of this.unanswered) this.send(call, request);
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      this.receive(fromBinary(ResponseFrameSchema, new Uint8Array(data)));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.after(ANSWER_WITHIN_MS, () => this.retry());
  }

  close(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** Catches up at once, for a phone that has just been unlocked or has found the network again. */
  wake(): void {
    if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN) this.watch();
  }

  /** From now on the facilitator's updates hold all of this player's actions too. */
  actFor(player: string): void {
    if (player === this.actingFor) return;
    this.actingFor = player;
    this.watch();
  }

  /** A phone is sent only what concerns its player, except from now until the returned function is called. */
  widen(): () => void {
    if (++this.wideWatchers === 1) this.look();
    return () => {
      if (--this.wideWatchers === 0) this.look();
    };
  }

  /** A phone is sent this board too, from now until the returned function is called. */
  lookAt(country: string): () => void {
    this.lookedAt.push(country);
    this.look();
    return () => {
      this.lookedAt.splice(this.lookedAt.indexOf(country), 1);
      this.look();
    };
  }

  /** Never rejects: it waits through any outage. */
  async ask<C extends Call>(name: C, asking: Asking<C>): Promise<Outcome<C>> {
    const request = { case: name, value: { ...asking, key: this.key } } as Request;
    const call = ++this.calls;
    let answer: Asked["answer"] = () => undefined;
    const answered = new Promise<Response>((resolve) => (answer = resolve));
    this.unanswered.set(call, { request, answer, answered });
    this.send(call, request);
    const response = await answered;
    const refusal = refusalIn(response);
    return refusal ? { refusal } : { reply: response.value as Reply<C> };
  }

  /** Closes once all that was asked is answered. The answer to a key's replacement comes after its refusal. */
  async closeWhenAnswered(): Promise<void> {
    await Promise.all([...this.unanswered.values()].map(({ answered }) => answered));
    this.close();
  }

  private watch(): void {
    this.watchCall = ++this.calls;
    this.awaitsUpdate = true;
    const { key, actingFor, countriesDigest } = this;
    const value = { key, actingFor, countriesDigest, patches: true, ...this.wanted() };
    this.send(this.watchCall, { case: "watch", value });
  }

  /** The running watch answers with an update, which is only a partial one. */
  private look(): void {
    this.awaitsUpdate = true;
    this.send(this.watchCall, { case: "look", value: this.wanted() });
  }

  private wanted() {
    return { narrow: this.wideWatchers === 0, looksAt: this.lookedAt };
  }

  private send(call: number, request: Request): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(toBinary(RequestFrameSchema, create(RequestFrameSchema, { call, request })));
    this.restartTimeout();
  }

  private receive({ call, response }: ResponseFrame): void {
    if (response.case !== "watch") {
      this.unanswered.get(call)?.answer(response);
      this.unanswered.delete(call);
    } else if (call === this.watchCall && COME_BACK_LATER.includes(response.value.refusal?.key ?? "")) {
      this.retry();
    } else if (call === this.watchCall) {
      this.awaitsUpdate = false;
      this.retryMs = FIRST_RETRY_MS;
      const digest = response.value.picture?.countriesDigest;
      // A copy, or it would keep the whole of its frame in memory.
      if (digest?.length) this.countriesDigest = digest.slice();
      this.watcher.watched(response.value);
    }
    if (this.socket) this.restartTimeout();
  }

  /** A socket whose Wi-Fi has gone looks open for minutes. Only an answer proves that it is alive. */
  private restartTimeout(): void {
    if (this.awaitsUpdate || this.unanswered.size > 0) this.after(ANSWER_WITHIN_MS, () => this.retry());
    else this.after(QUIET_FOR_MS, () => this.look());
  }

  /** Gives the socket up for lost, says so, and tries another. */
  retry(): void {
    this.close();
    this.watcher.lost();
    // The jitter keeps a whole class from reconnecting at the same instant.
    this.after(this.retryMs * (0.5 + Math.random() / 2), () => this.open());
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}

function refusalIn(response: Response): Sentence | undefined {
  if (response.case === "malformed") return response.value;
  if (response.case === "submit") return response.value.answer?.refusal;
  return response.value?.refusal;
}
