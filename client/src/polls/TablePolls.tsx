import { useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { Button } from "../widgets/Button";
import { PlayerName } from "../widgets/Token";
import { AnswerForm } from "./AnswerForm";
import { openPolls } from "./openPolls";
import { isOnWorksheet, useWording } from "./wording";

/** Whoever has no phone taps their name and answers. The screen is everybody's, so it never shows an answer. */
export function TablePolls({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { question } = useWording();
  const [chosen, setChosen] = useState({ player: "", asked: "" });
  const { polls, players } = room.world;
  const live = polls.find((poll) => !isOnWorksheet(poll));
  const asked = polls.map(({ id }) => id).join();
  const due = (player: string) =>
    openPolls(room, player).filter(({ poll, action }) => !action.answered && (!live || poll === live));
  const waiting = players
    .filter((player) => tableOf(player) === country && due(player.id).length > 0)
    .sort((one, other) => Number(other.phoneless) - Number(one.phoneless));
  const answering = chosen.asked === asked && waiting.find(({ id }) => id === chosen.player);
  const title = tell(live ? "polls.forTheRoom" : "polls.worksheet");
  if (waiting.length === 0) return null;

  return (
    <section class="card poll-card" aria-label={title}>
      <h2 class="sign">{title}</h2>
      {answering ? (
        <>
          <div class="spread">
            <PlayerName player={answering.id} />
            <Button tone="quiet" onClick={() => setChosen({ player: "", asked })}>
              {tell("ui.close")}
            </Button>
          </div>
          {due(answering.id).map(({ poll, action }) => (
            <AnswerForm key={`${answering.id} ${poll.id}`} {...{ poll, action }} />
          ))}
        </>
      ) : (
        <>
          {live && (
            <h3>
              <bdi>{question(live)}</bdi>
            </h3>
          )}
          <small>{tell("polls.table.who")}</small>
          <div class="row">
            {waiting.map(({ id }) => (
              <Button key={id} meaning={id} onClick={() => setChosen({ player: id, asked })}>
                <PlayerName player={id} />
              </Button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
