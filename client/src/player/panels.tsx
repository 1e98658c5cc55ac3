import type { ComponentChildren } from "preact";
import { LazyStatement } from "../debrief/LazyStatement";
import type { PlayerView } from "../gen/protos/views_pb";
import type { Words } from "../i18n/translator";
import { NewsFeed } from "../news/NewsFeed";
import { Passport } from "../passport/Passport";
import type { Room } from "../room/room";
import { Trades } from "../trade/Trades";
import { Wallet } from "../wallet/Wallet";
import { Icon } from "../widgets/Icon";
import type { Tab } from "../widgets/Tabs";

export interface Panel extends Tab {
  content: ComponentChildren;
}

/** All that a player can do besides answering questions, on their own phone or on a table's screen. */
export function panelsOf(holder: PlayerView, room: Room, { say }: Words): Panel[] {
  const player = holder.id;
  return [
    {
      id: "wallet",
      icon: <Icon name="wallet" />,
      label: say("ui.tab.wallet"),
      content: (
        <>
          {room.world.paused && <LazyStatement player={player} />}
          <Wallet player={player} />
        </>
      ),
    },
    {
      id: "trade",
      icon: <Icon name="trade" />,
      label: say("ui.tab.trade"),
      badge: room.offered({ kind: "acceptOffer", player }).length,
      content: <Trades player={player} />,
    },
    {
      id: "passport",
      icon: <Icon name="passport" />,
      label: say("ui.tab.passport"),
      badge: [...room.offered({ kind: "sing", player }), ...room.offered({ place: "request", player })]
        .length,
      content: <Passport holder={holder} />,
    },
    {
      id: "news",
      icon: <Icon name="news" />,
      label: say("ui.tab.news"),
      content: <NewsFeed player={player} />,
    },
  ];
}
