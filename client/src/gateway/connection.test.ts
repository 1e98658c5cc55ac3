import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RequestFrameSchema, ResponseFrameSchema, type RequestFrame } from "../gen/protos/gateway_pb";
import { Connection, type Watcher } from "./connection";

/** The gateway's end of a socket. */
class Socket {
  static readonly OPEN = 1;
  static latest: Socket;
  readyState = 0;
  frames: RequestFrame[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: Uint8Array }) => void;

  constructor() {
    Socket.latest = this;
  }

  send(bytes: Uint8Array) {
    this.frames.push(fromBinary(RequestFrameSchema, bytes));
  }

  close() {
    this.readyState = 3;
  }

  accept() {
    this.readyState = Socket.OPEN;
    this.onopen?.();
    this.answer(0, { case: "watch", value: { picture: {} } });
    return this;
  }

  answer(frame: number, response: MessageInitShape<typeof ResponseFrameSchema>["response"]) {
    const call = this.frames[frame]?.call;
    this.onmessage?.({
      data: toBinary(ResponseFrameSchema, create(ResponseFrameSchema, { call, response })),
    });
  }
}

function connect() {
  const watcher = { watched: vi.fn<Watcher["watched"]>(), lost: vi.fn() };
  const connection = new Connection("ws://room.test/ws", "KEY", watcher);
  connection.open();
  return { connection, watcher, socket: Socket.latest.accept() };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
});

afterEach(() => {
  vi.clearAllTimers();
});

test("an unanswered command is sent again under the same id", async () => {
  const { connection, socket } = connect();
  const outcome = connection.ask("submit", { command: { id: "once" } });
  socket.onclose?.();
  vi.advanceTimersToNextTimer();

  const second = Socket.latest.accept();
  expect(second).not.toBe(socket);
  expect(second.frames[1]?.request).toMatchObject({ value: { key: "KEY", command: { id: "once" } } });
  second.answer(1, { case: "submit", value: { answer: { position: 7n } } });
  expect((await outcome).reply?.answer?.position).toBe(7n);
});

test("a socket that has gone silent is given up", () => {
  const { watcher, socket } = connect();
  vi.advanceTimersByTime(45_000);
  expect(watcher.lost).toHaveBeenCalled();
  expect(Socket.latest).not.toBe(socket);
});

test("a quiet game keeps its socket", () => {
  const { watcher, socket } = connect();
  vi.advanceTimersToNextTimer();
  socket.answer(1, { case: "watch", value: { picture: {} } });
  vi.advanceTimersByTime(15_000);
  expect(watcher.lost).not.toHaveBeenCalled();
});

test("a watch is wide for as long as anything wants the whole room, also after a lost socket", () => {
  const { connection, socket } = connect();
  const asked = ({ frames }: Socket) =>
    frames.map(({ request }) => [
      request.case,
      request.value && "narrow" in request.value && request.value.narrow,
    ]);
  const [first, second] = [connection.widen(), connection.widen()];
  first();
  expect(asked(socket)).toEqual([
    ["watch", true],
    ["look", false],
  ]);

  socket.onclose?.();
  vi.advanceTimersToNextTimer();
  const next = Socket.latest.accept();
  second();
  expect(asked(next)).toEqual([
    ["watch", false],
    ["look", true],
  ]);
});

test.each(["refusal.too_fast", "refusal.too_many_tries"])("a watch that meets %s is tried again", (key) => {
  const { connection, watcher, socket } = connect();
  connection.wake();
  socket.answer(1, { case: "watch", value: { refusal: { key } } });
  vi.advanceTimersToNextTimer();

  expect(Socket.latest.accept()).not.toBe(socket);
  expect(watcher.watched.mock.calls.map(([{ refusal }]) => refusal)).toEqual([undefined, undefined]);
});

test("a frame that the gateway cannot read is a refusal", async () => {
  const { connection, socket } = connect();
  const outcome = connection.ask("issueKey", { player: "p1" });
  socket.answer(1, { case: "malformed", value: { key: "refusal.malformed" } });
  expect((await outcome).refusal?.key).toBe("refusal.malformed");
});

test("a new socket asks for the board that is being looked at, and not for the countries again", () => {
  const { connection, socket } = connect();
  const countriesDigest = new Uint8Array([7]);
  socket.answer(0, { case: "watch", value: { picture: { countriesDigest } } });
  connection.lookAt("uk")();
  connection.lookAt("de");
  socket.onclose?.();
  vi.advanceTimersToNextTimer();
  const [watch] = Socket.latest.accept().frames;
  expect(watch?.request.value).toMatchObject({ narrow: true, looksAt: ["de"], countriesDigest });
});
