import { FullScreenButton } from "../projector/FullScreenButton";
import { GameClock } from "../widgets/clocks";
import { useWords } from "../words/words";

export function TableBar({ country }: { country: string }) {
  const { flagged } = useWords();
  return (
    <header class="bar">
      <h1>{flagged(country)}</h1>
      <GameClock />
      <FullScreenButton />
    </header>
  );
}
