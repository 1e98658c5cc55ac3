import type { ComponentChildren } from "preact";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import "./scoreboard.css";
import type { Placed } from "./topFive";
import { leadersSoFar } from "./topFive";

interface Props {
  title: string;
  places: Placed[];
  name: (id: string) => ComponentChildren;
}

export function Scoreboard({ title, places, name }: Props) {
  const { firstCountry } = useRoom();
  const { money } = useTranslator();
  return (
    <section class="scoreboard" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {places.map(({ id, rank, worth }) => (
          <li key={id}>
            <span class="scoreboard-rank">{rank}</span>
            <span class="clipped">{name(id)}</span>
            <strong class="amount">{money(worth, firstCountry)}</strong>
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
