import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { Room } from "./room";

function after(...pictures: MessageInitShape<typeof PictureSchema>[]): Room {
  return pictures.reduce<Room>((room, picture) => room.with(create(PictureSchema, picture), 0), Room.EMPTY);
}

test("typed text that a screen has heard is forgotten when all of it is erased", () => {
  const reason = { position: 1n, sentence: { key: "event.ReasonGiven", facts: { text: "Ada cheated" } } };
  const erasure = { position: 2n, sentence: { key: "event.NotesErased" } };
  const texts = ({ news }: Room) => news.map(({ sentence }) => sentence?.facts.text);
  expect(texts(after({ news: [reason] }))).toEqual(["Ada cheated"]);
  expect(texts(after({ news: [reason] }, { news: [erasure] }))).toEqual(["", undefined]);
});

test("news that a phone has missed takes its place among what it has heard, and none is told twice", () => {
  const item = (ledger: string, gameMs: bigint) => ({ ledger, gameMs, position: gameMs });
  const { news } = after(
    { news: [item("us", 1n), item("us", 3n)] },
    { news: [item("us", 4n)], missedNews: [item("de", 2n), item("us", 3n), item("us", 4n)] },
  );
  expect(news.map(({ gameMs }) => gameMs)).toEqual([1n, 2n, 3n, 4n]);
});

test("a patch of the world changes whom it names, adds whom it does not know, and keeps the market", () => {
  const players = [{ id: "p1" }, { id: "p2" }];
  const { world } = after(
    { world: { paused: true, players, nations: [{ country: "us" }], market: { fixings: 3 } } },
    { worldPatch: { position: 9n, players: [{ id: "p3" }, { id: "p1", country: "de" }] } },
  );
  expect(world.players.map(({ id, country }) => id + country)).toEqual(["p1de", "p2", "p3"]);
  expect(world).toMatchObject({ position: 9n, paused: false, market: { fixings: 3 } });
  expect(world.nations).toHaveLength(1);
});

test("a phone that watches anew forgets the boards that it is no longer sent", () => {
  const world = { players: [{ id: "p1", country: "us" }] };
  const first = { viewer: { player: "p1" }, world, countriesDigest: new Uint8Array([1]) };
  const boards = ["us", "de", "uk"].map((country) => ({ country, position: 5n }));
  const room = after({ ...first, boards }, { ...first, boards: boards.slice(2) });
  expect(boards.map(({ country }) => room.board(country).position)).toEqual([5n, 0n, 5n]);
});
