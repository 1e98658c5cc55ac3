import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";

export function TableLink({ country }: { country: string }) {
  const url = useRoom().viewer.tableUrls[country];
  const { tell } = useTranslator();
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {tell("ui.tables.screen")}
    </a>
  );
}
