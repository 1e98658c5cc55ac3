import { useReply } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { concerns } from "./concerns";
import { NewsList } from "./NewsList";
import { idOf } from "./useKeptNews";

/** What has happened to a player at every table. The gateway knows more of it than this screen has heard. */
export function History({ player }: { player: string }) {
  const { tell } = useTranslator();
  const room = useRoom();
  const latest = [room.news.filter((item) => concerns(item, player)).at(-1), room.notices.at(-1)?.news];
  const news = useReply("showHistory", { player }, latest.map((item) => item && idOf(item)).join())?.news;
  if (!news) return null;
  return news.length > 0 ? <NewsList news={news} flags timed /> : <p class="faint">{tell("ui.news.none")}</p>;
}
