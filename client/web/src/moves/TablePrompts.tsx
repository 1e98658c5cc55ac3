import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import { useWords } from "../words/words";
import { Prompts, promptsIn } from "./Prompts";

/** The questions put to the people at a table. Its bots answer for themselves. */
export function TablePrompts({ country }: { country: string }) {
  const room = useRoom();
  const { say } = useWords();
  const { auction } = room.board(country);
  const people = room.playersAt(country).filter(({ bot }) => !bot);
  const prompts = promptsIn(room, {}).filter(([{ player }]) => people.some(({ id }) => id === player));

  // Everyone keeps their line through an auction, so that no hand comes down on a neighbour's bid.
  const lines = (auction ? people : []).map(({ id }) => {
    const bidding = prompts.filter(([{ place, player }]) => place === "auction" && player === id);
    return (
      <div key={id} class="bidder">
        <Prompts prompts={bidding} named />
        {bidding.length === 0 && (
          <p>
            <PlayerName player={id} />{" "}
            {auction?.leader === id && <span class="tag good">{say("ui.auction.leads")}</span>}
          </p>
        )}
      </div>
    );
  });

  return (
    <>
      {lines}
      <Prompts prompts={prompts.filter(([{ place }]) => place !== "auction")} named />
    </>
  );
}
