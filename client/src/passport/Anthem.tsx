import { useRoom } from "../room/context";

export function Anthem({ country }: { country: string }) {
  const { anthemTitle, anthemLines } = useRoom().nation(country);
  if (!anthemTitle && !anthemLines) return null;
  return (
    <blockquote class="anthem">
      <strong>
        ♪ <bdi>{anthemTitle}</bdi>
      </strong>
      <p dir="auto">{anthemLines}</p>
    </blockquote>
  );
}
