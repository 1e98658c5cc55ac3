import { ActionButton } from "../actions/ActionButton";
import { detailsOf, identity } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { useDraft } from "../trade/drafts";
import { Button } from "../widgets/Button";
import { Card, Fold } from "../widgets/Card";
import { PlayerName } from "../widgets/Token";
import { OpenBallot } from "./OpenBallot";
import { whatIsVotedOn, whatSilenceMeans } from "./silence";
import { Stake, stakesIn } from "./Stake";

/** A ballot that stays open, as one of its citizens sees it. */
export function Debate({ player, country }: { player: string; country: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say, money, table } = translator;
  const { begin } = useDraft(player);
  const { ballot, citizens } = room.nation(country);
  if (!ballot) return null;
  const [change] = room.offered({ kind: "changeVote", player, country });
  const { own, expected } = stakesIn(room, country);
  const voteOf = (citizen: string) =>
    ballot.yes.includes(citizen) ? "yes" : ballot.no.includes(citizen) ? "no" : "none";

  return (
    <Card country={country} title={tell("ui.debate.title", { name: table(country) })}>
      <OpenBallot country={country} />
      {change && (
        <ActionButton action={change}>
          {tell(voteOf(player) === "yes" ? "ui.debate.changeToNo" : "ui.debate.changeToYes")}
        </ActionButton>
      )}
      <Fold title={tell("ui.do.plead")}>
        {room.offered({ kind: "plead", player, country }).map((action) => (
          <ActionButton key={identity(action)} action={action}>
            {say({ key: `ui.plea.${detailsOf(action).plea}` })}
          </ActionButton>
        ))}
      </Fold>
      {/* The order never changes, so that no tap comes down on a neighbour's line. */}
      <ul class="debate">
        {citizens.map((citizen) => {
          const plea = ballot.pleas.find((sent) => sent.player === citizen);
          const gain = expected(citizen) - own(citizen);
          return (
            <li key={citizen}>
              <div>
                <PlayerName player={citizen} />{" "}
                <span class="tag">{say({ key: `ui.debate.vote.${voteOf(citizen)}` })}</span>
                <small>
                  {tell(gain < 0n ? "ui.debate.loses" : "ui.debate.gains", {
                    sum: money(gain < 0n ? -gain : gain, country),
                  })}
                </small>
                {plea && <q>{say({ key: `ui.plea.${plea.plea}` })}</q>}
              </div>
              {citizen !== player && (
                <Button onClick={() => begin({ partner: citizen })}>{tell("ui.debate.offer")}</Button>
              )}
            </li>
          );
        })}
      </ul>
      <p class="faint">
        {whatIsVotedOn(room, country, translator)} {whatSilenceMeans(room, translator)}{" "}
        {tell("ui.debate.notBinding")}
      </p>
      <Stake player={player} country={country} />
    </Card>
  );
}
