import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";

export function TableLink({ country }: { country: string }) {
  const url = useRoom().viewer.tableUrls[country];
  const { say } = useWords();
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {say("ui.tables.screen")}
    </a>
  );
}
