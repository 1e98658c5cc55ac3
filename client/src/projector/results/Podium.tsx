import type { ComponentChildren } from "preact";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { longestWord } from "../longestWord";
import type { Placed } from "../topFive";

interface Props {
  title: string;
  places: Placed[];
  figure: (id: string) => ComponentChildren;
  name: (id: string) => string;
}

export function Podium({ title, places, figure, name }: Props) {
  const { firstCountry } = useRoom();
  const { money } = useTranslator();
  return (
    <section class="podium" aria-label={title} style={{ flexGrow: String(Math.max(places.length, 3)) }}>
      <ol>
        {places.map(({ id, rank, worth }, index) => (
          // The first stands in the middle, and the others to the left and the right by turns.
          <li
            key={id}
            data-rank={rank}
            style={{ order: String(index % 2 ? -index : index), "--rank": String(rank) }}
          >
            <span class="podium-figure" aria-hidden="true">
              {figure(id)}
            </span>
            <bdi style={{ "--letters": longestWord(name(id)) }}>{name(id)}</bdi>
            <div class="podium-step">
              <strong>{rank}</strong>
              <span>{money(worth, firstCountry)}</span>
            </div>
          </li>
        ))}
      </ol>
      <h2>{title}</h2>
    </section>
  );
}
