import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { groupColour } from "../board/deeds";
import type { Auction } from "../gen/protos/views_pb";
import type { Prompt } from "../moves/Prompts";
import { useRoom } from "../room/context";
import { TimeLeft } from "../widgets/clocks";
import { CheckField } from "../widgets/fields";
import { PlayerName } from "../widgets/Token";
import { useWords } from "../words/words";
import { peopleAt } from "./waiting";
import "./auction.css";

interface Props {
  country: string;
  auction: Auction;
  bids: Prompt[];
}

/** The lot and its price, and a paddle for each person at the table. */
export function AuctionRoom({ country, auction, bids }: Props) {
  const room = useRoom();
  const { say, tell } = useWords();
  const [typing, setTyping] = useState(false);
  const { lot, square, leader, bid, bidders, deadlineMs } = auction;
  const deed = room.edition(country).squares[square];
  const facts = { country, square, leader, bid, price: deed?.price };

  function standing(player: string) {
    if (player === leader) return <span class="tag good">{say("ui.auction.leads")}</span>;
    return <span class="tag">{say(bidders.includes(player) ? "ui.auction.outbid" : "ui.auction.out")}</span>;
  }

  return (
    <>
      <div class="table-lot" style={{ borderColor: groupColour(lot === "deed" ? deed : undefined) }}>
        <p>{tell({ key: `ui.auction.lot.${lot}`, facts })}</p>
        <TimeLeft ledger={country} deadlineMs={deadlineMs} />
        <strong aria-live="polite">{say(leader ? "ui.auction.leader" : "ui.auction.noBid", facts)}</strong>
      </div>
      {/* Everyone keeps their line to the end, so that no hand comes down on a neighbour's bid. */}
      {peopleAt(room, country).map((player) => {
        const answers = bids.find(([action]) => action.player === player);
        return (
          <div
            key={player}
            class={typing ? "paddle typing" : "paddle"}
            role="group"
            aria-label={room.player(player)?.name}
          >
            <PlayerName player={player} />
            {answers ? <Controls actions={answers} /> : standing(player)}
          </div>
        );
      })}
      <CheckField label={say("ui.auction.typing")} value={typing} onChange={setTyping} />
    </>
  );
}
