import type { News } from "../gen/protos/views_pb";
import { useIsRecent } from "../news/useIsRecent";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { useWords } from "../words/words";

const SHOWN_SECONDS = 15;

/** What became of a player's own offer, which otherwise just leaves the Trade tab. */
export function OfferNews({ player }: { player: string }) {
  const [answer] = useKeptNews(1, (news) => {
    const { key = "", facts } = news.sentence ?? {};
    const answered = key.startsWith("event.TradeEnded") && !key.endsWith(".withdrawn");
    return answered && facts?.proposer === player ? news : undefined;
  });
  return (
    <div class="announced" aria-live="polite">
      {answer && <Answer key={idOf(answer)} news={answer} />}
    </div>
  );
}

function Answer({ news }: { news: News }) {
  const { tell } = useWords();
  return useIsRecent(news, SHOWN_SECONDS) && news.sentence ? <p class="note">{tell(news.sentence)}</p> : null;
}
