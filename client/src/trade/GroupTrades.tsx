import { useState } from "preact/hooks";
import { DeedFace } from "../deeds/DeedFace";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { only, useDraft } from "./drafts";
import { groupTrades } from "./groups";
import type { DeedId } from "./items";

const SHOWN_AT_FIRST = 3;

/** The trades that would complete a group for either side. Once a partner is chosen, only those with them. */
export function GroupTrades({ player }: { player: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { draft, begin } = useDraft(player);
  const [all, showAll] = useState(false);
  const trades = groupTrades(room, player).filter(({ partner }) => [partner, ""].includes(draft.partner));
  if (trades.length === 0) return null;
  const counters = draft.counters;

  return (
    <Card title={tell("ui.groups.title")}>
      <ul class="group-trades">
        {(all ? trades : trades.slice(0, SHOWN_AT_FIRST)).map(({ partner, give, get }) => (
          <li key={JSON.stringify([partner, give, get])}>
            <Button onClick={() => begin({ partner, give: only(...give), get: only(...get), counters })}>
              <b>
                {tell(
                  give.length === 0
                    ? "ui.groups.buy"
                    : get.length === 0
                      ? "ui.groups.sell"
                      : "ui.groups.swap",
                  { partner },
                )}
              </b>
              <Deeds title={tell("ui.trade.get")} deeds={get} />
              <Deeds title={tell("ui.trade.give")} deeds={give} />
            </Button>
          </li>
        ))}
      </ul>
      {!all && trades.length > SHOWN_AT_FIRST && (
        <Button tone="quiet" onClick={() => showAll(true)}>
          {tell("ui.groups.all", { count: trades.length })}
        </Button>
      )}
    </Card>
  );
}

function Deeds({ title, deeds }: { title: string; deeds: DeedId[] }) {
  if (deeds.length === 0) return null;
  return (
    <span class="deeds">
      <small class="sign">{title}</small>{" "}
      {deeds.map(({ country, square }) => (
        <DeedFace key={square} country={country} number={square} class="small" />
      ))}
    </span>
  );
}
