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
