import { TitleForm } from "./TitleForm";
import { announceNewGames, useGames } from "./useGames";

export function CurrentTitle() {
  const { current, courses } = useGames();
  if (!current) return null;
  return (
    <TitleForm
      key={`${current.title} ${current.course}`}
      game={current}
      courses={courses}
      onSaved={announceNewGames}
    />
  );
}
