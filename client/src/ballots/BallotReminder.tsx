import { Flag } from "../design/Flag";
import { useTranslator } from "../i18n/translator";
import { openPanel } from "../player/panelRequests";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { tallyOf } from "./silence";
import { TallyBar } from "./TallyBar";

/** The countries whose ballots stay open to this player's pleas and second thoughts. */
export function useDebates(player: string): string[] {
  const offered = useRoom().offered({ place: "ballot", player });
  return [...new Set(offered.map(({ country }) => country))];
}

/** Leads to the debate, which stands at the top of the trades. */
export function BallotReminder({ player }: { player: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [country] = useDebates(player);
  if (!country) return null;
  return (
    <div class="controls ballot-reminder">
      <Button onClick={() => openPanel(player, "trade")}>
        <Flag country={country} />
        <TallyBar country={country} />
        <span class="visually-hidden">
          {tell("ui.ballot.tally", { country, ...tallyOf(room, country) })}.{" "}
        </span>
        {tell("ui.ballot.discuss")}
      </Button>
    </div>
  );
}
