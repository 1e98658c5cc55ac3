import musicIcon from "icon:music-notes-fill";
import { Icon } from "../design/Icon";
import { useRoom } from "../room/context";

export function Anthem({ country }: { country: string }) {
  const { anthemTitle, anthemLines } = useRoom().nation(country);
  if (!anthemTitle && !anthemLines) return null;
  return (
    <blockquote class="anthem">
      <strong>
        <Icon path={musicIcon} /> <bdi>{anthemTitle}</bdi>
      </strong>
      <p dir="auto">{anthemLines}</p>
    </blockquote>
  );
}
