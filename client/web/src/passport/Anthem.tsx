import { useRoom } from "../room/context";

export function Anthem({ country }: { country: string }) {
  const { anthemTitle, anthemLines } = useRoom().nation(country);
  if (!anthemTitle && !anthemLines) return null;
  return (
    <blockquote class="anthem">
      <strong>♪ {anthemTitle}</strong>
      <p>{anthemLines}</p>
    </blockquote>
  );
}
