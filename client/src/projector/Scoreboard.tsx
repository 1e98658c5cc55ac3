import type { ComponentChildren } from "preact";
import { Counter } from "../design/Counter";
import { useTranslator } from "../i18n/translator";
import { leadersSoFar, type Placed } from "../news/leaders";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import { Fitted } from "./Fitted";
import "./scoreboard.css";

interface Props {
  title: string;
  places: Placed[];
  name: (id: string) => ComponentChildren;
}

export function Scoreboard({ title, places, name }: Props) {
  const { firstCountry } = useRoom();
  const { money } = useTranslator();
  return (
    <section class="scoreboard places" aria-label={title}>
      <h2 class="sign">{title}</h2>
      <ol>
        {places.map(({ id, rank, worth }) => (
          <li key={id} data-rank={rank}>
            <span class="scoreboard-rank">{rank}</span>
            <Fitted>{name(id)}</Fitted>
            <strong class="amount">
              <Counter amount={worth} format={(amount) => money(amount, firstCountry)} />
            </strong>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Leaders() {
  const title = useTranslator().tell("ui.leaders");
  return (
    <Scoreboard title={title} places={leadersSoFar(useRoom())} name={(id) => <PlayerName player={id} />} />
  );
}
