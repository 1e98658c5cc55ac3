import { useState } from "preact/hooks";
import { CreditPage } from "../credit/CreditPage";
import { useTranslator } from "../i18n/translator";
import { CheckField } from "../widgets/fields";
import { areOfOneCourse, titleOf } from "./courses";
import { useGames } from "./useGames";

/** Credit for the current game, together with the others of its course that have been played. */
export function CourseCredit() {
  const { tell } = useTranslator();
  const { games, current } = useGames();
  const [skipped, setSkipped] = useState<string[]>([]);
  const played = games.filter(
    (game) => current?.course && areOfOneCourse(game, current) && ["playing", "ended"].includes(game.phase),
  );
  const chosen = played.filter(({ name }) => !skipped.includes(name));
  return (
    <div class="stack">
      {played.length > 1 && (
        <div class="controls" role="group" aria-label={tell("courses.games")}>
          {played.map((game) => (
            <CheckField
              key={game.name}
              label={<bdi>{titleOf(game)}</bdi>}
              value={chosen.includes(game)}
              onChange={(on) =>
                setSkipped(on ? skipped.filter((one) => one !== game.name) : [...skipped, game.name])
              }
            />
          ))}
        </div>
      )}
      {(played.length <= 1 || chosen.length > 0) && (
        <CreditPage
          games={new Map(played.length > 1 ? chosen.map((game) => [game.name, titleOf(game)]) : [])}
        />
      )}
    </div>
  );
}
