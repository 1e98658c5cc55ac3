import type { Offered } from "../actions/offered";
import { whatSilenceMeans } from "../ballots/silence";
import type { Auction } from "../gen/protos/views_pb";
import type { Words } from "../i18n/translator";
import type { Room } from "../room/room";

/** Why a question is being asked, in a line or a few. `answers` are all for one player in one place. */
export function why(answers: [Offered, ...Offered[]], room: Room, words: Words): string[] {
  const [{ place, player, country }] = answers;
  const { auction, debts, claims } = room.board(country);
  switch (place) {
    case "auction":
      if (!auction) return [];
      return [
        describeAuction(auction, country, room, words),
        ...(room.settings.dice === "real" ? [words.say("ui.auction.aloud")] : []),
      ];
    case "debt":
      return [
        ...debts
          .filter(({ debtor }) => debtor === player)
          .map(({ creditor, amount }) => words.say("ui.why.debt", { country, creditor, amount })),
        words.say("ui.why.raise", { country, shortfall: answers[0].amount }),
      ];
    case "claim":
      return claims
        .filter(({ creditor }) => creditor === player)
        .map(({ debtor, square }) => words.say("ui.why.claim", { country, debtor, square }));
    case "vote":
      return [words.say("ui.why.vote", { country }), whatSilenceMeans(room, words)];
    default:
      return whyMove(answers, room, words);
  }
}

function whyMove(answers: [Offered, ...Offered[]], room: Room, { tell, knows }: Words): string[] {
  const [{ player, country }] = answers;
  const { question, seats } = room.board(country);
  if (!question) return [];
  const { kind, square, amount, forced } = question;
  const jailed = seats.some((seat) => seat.player === player && seat.inJail);
  const real = answers.some(({ typedDice }) => typedDice > 0);
  // A throw with a label of its own is whatever the table's rules have a player do first.
  const prelude = answers.some((answer) => answer.kind === "throwDice" && answer.label);
  const variant = forced ? ".forced" : jailed ? ".jailed" : real ? ".real" : prelude ? ".prelude" : "";
  const key = knows(`question.${kind}`, country) ? `question.${kind}` : `ui.why.move.${kind}`;
  return [tell({ key: key + variant, facts: { player, country, square, amount } })];
}

export function describeAuction(auction: Auction, country: string, room: Room, words: Words): string {
  const { lot, square, leader, bid } = auction;
  const facts = { country, square, leader, bid, price: room.edition(country).squares[square]?.price };
  const state = words.say(leader ? "ui.auction.leader" : "ui.auction.noBid", facts);
  return `${words.tell({ key: `ui.auction.lot.${lot}`, facts })} ${state}`;
}
