import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { Room } from "../room/room";
import { wordsFor } from "./words";

const picture = create(PictureSchema, {
  countries: [
    { id: "us", name: "United States", edition: { symbol: "$", squares: [{ name: "Go" }] } },
    { id: "de", name: "Germany", edition: { symbol: "DM", squares: [{ name: "Los" }] } },
  ],
  world: {
    players: [
      { id: "p1", name: "Ada" },
      { id: "p2", name: "{country} $&" },
    ],
  },
});
const { tell, say } = wordsFor(Room.EMPTY.with(picture, 0));

test("money is in the currency of the country that the placeholder names", () => {
  const facts = { country: "us", toCountry: "de", cost: 1000n, bought: 20000n };
  expect(say("ui.exchange.preview", facts)).toBe("$1,000 buys DM\u00a020,000.");
});

test("a square is named as on its own board", () => {
  expect(say("ui.why.move.buy", { country: "de", square: 0 })).toBe("Los is for sale.");
});

test("a name is never read as a placeholder", () => {
  expect(say("ui.board.here", { players: "p1,p2", country: "us" })).toBe("Here: Ada and {country} $&");
});

test("a key without a sentence takes that of the key above it", () => {
  expect(tell({ key: "ui.table.waits.bus", facts: { player: "p1" } })).toBe("Waiting for Ada to decide.");
});
