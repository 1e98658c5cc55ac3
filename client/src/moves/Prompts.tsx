import { Controls } from "../actions/Controls";
import type { Offered, Wanted } from "../actions/offered";
import { PRESSING } from "../actions/places";
import { ledgerOf } from "../actions/useCommand";
import { Stake } from "../ballots/Stake";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { questionFor } from "../room/rounds";
import { TimeLeft } from "../widgets/clocks";
import { lazily } from "../widgets/lazily";
import { PlayerName } from "../widgets/Token";
import { areMany } from "./choices";
import { DeedSummary } from "./DeedSummary";
import { Departures } from "./Departures";
import { LeadingBid } from "./LeadingBid";
import { questionLines } from "./questionLines";
import { SquareChoice } from "./SquareChoice";

/** The answers that one player may give to one question. */
export type Prompt = [Offered, ...Offered[]];

const CardQuestion = lazily(() => import("../cardboard/CardQuestion"));

const keyOf = ({ place, country, player }: Offered) => `${place} ${country} ${player}`;

/** The open questions, the most pressing first. */
export function promptsIn(room: Room, wanted: Wanted): Prompt[] {
  // Where nobody is told of rent, asking for it is always offered, and so is no question.
  const places = PRESSING.filter((place) => place !== "claim" || room.settings.rent !== "silent");
  const prompts = new Map<string, Prompt>();
  for (const action of places.flatMap((place) => room.offered({ ...wanted, place }))) {
    const earlier = prompts.get(keyOf(action));
    prompts.set(keyOf(action), earlier ? [...earlier, action] : [action]);
  }
  return [...prompts.values()];
}

/** Sealed auctions run beside the moves, and have a place of their own. */
export function isSealed([{ place, country }]: Prompt, room: Room): boolean {
  return place === "auction" && room.board(country).round !== undefined;
}

/** Each where it would stand if it were offered: a fine after the throw, and any other first. */
export function withBarred(answers: Offered[], { place, player, country }: Offered, room: Room): Offered[] {
  const barred = room.barred({ place, player, country });
  return barred[0]?.kind === "payFine" ? [...answers, ...barred] : [...barred, ...answers];
}

/** `named` is for a screen that answers for several players. */
export function Prompts({ prompts, named }: { prompts: Prompt[]; named?: boolean }) {
  return prompts.map((answers) => <Question key={keyOf(answers[0])} answers={answers} named={named} />);
}

function Question({ answers, named }: { answers: Prompt; named?: boolean }) {
  const room = useRoom();
  const translator = useTranslator();
  const [first] = answers;
  // A shared screen tells of the auction and the time once, in the table's status, and not for each player.
  const lines = named && first.place === "auction" ? [] : questionLines(answers, room, translator);
  const timed = !named || first.place === "debt";
  const departures = answers.filter(({ kind }) => kind === "travel");
  const cards = answers.filter(({ kind }) => kind === "nameCard");
  const choices = answers.filter(({ kind, squares }) => kind === "choose" && squares.length === 1);
  const listed = areMany(choices) ? choices : [];
  const others = answers.filter(
    (answer) => ![departures, cards, listed].some((some) => some.includes(answer)),
  );
  const { player, country, place } = first;
  const { auction } = room.board(country);
  const question = questionFor(room.board(country), player);
  const sale = place === "move" && question?.kind === "buy" ? question : undefined;
  const lot = sale ?? (place === "auction" && !named && auction?.lot === "deed" ? auction : undefined);
  const time = timed && <TimeLeft ledger={ledgerOf(first)} deadlineMs={first.deadlineMs} />;
  // On a phone the card says it better than the sentence, which is left to screen readers.
  const isOnCard = lot !== undefined && !named;
  const price = lot && room.edition(country).squares[lot.square]?.price;

  return (
    <div class={`prompt ${first.place}`} role="group" aria-label={translator.player(first.player)}>
      {lot && !named && (
        <DeedSummary player={player} country={country} number={lot.square}>
          <b aria-hidden="true">
            {translator.tell(sale ? "ui.lot.forSale" : "ui.lot.auction", { country, price })}
          </b>{" "}
          {time}
        </DeedSummary>
      )}
      {isOnCard && auction && !sale && <LeadingBid auction={auction} country={country} />}
      <div class={isOnCard && lines.length < 2 ? "visually-hidden" : "question"}>
        {!isOnCard && time}
        <div aria-live={named ? "polite" : undefined}>
          {named && <PlayerName player={first.player} />}
          {lines.map((line, index) => (
            <p key={index} class={index > 0 ? "" : isOnCard ? "visually-hidden" : "asking"}>
              {line}
            </p>
          ))}
        </div>
      </div>
      {lot && named && <DeedSummary player={player} country={country} number={lot.square} />}
      {place === "vote" && <Stake player={player} country={country} />}
      {place === "move" && question?.kind === "journey" && (
        <Departures player={player} here={country} journeys={departures} />
      )}
      {cards.length > 0 && <CardQuestion answers={cards} />}
      {listed.length > 0 && <SquareChoice choices={listed} />}
      <Controls actions={withBarred(others, first, room)} />
    </div>
  );
}
