import { useReply } from "../gateway/context";
import { useRoom } from "../room/context";
import { useWords } from "../words/words";
import { concerns } from "./concerns";
import { NewsList } from "./NewsList";

/** What has happened to a player at every table. The gateway knows more of it than this screen has heard. */
export function History({ player }: { player: string }) {
  const { say } = useWords();
  const latest = useRoom()
    .news.filter((item) => concerns(item, player))
    .at(-1);
  const news = useReply("showHistory", { player }, latest && `${latest.ledger} ${latest.position}`)?.news;
  if (!news) return null;
  return news.length > 0 ? <NewsList news={news} flags timed /> : <p class="faint">{say("ui.news.none")}</p>;
}
