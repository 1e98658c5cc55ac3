import walletIcon from "icon:wallet-fill";
import marketIcon from "icon:chart-line-up-bold";
import tradeIcon from "icon:handshake-fill";
import passportIcon from "icon:identification-badge-fill";
import newsIcon from "icon:newspaper-fill";
import type { ComponentChildren } from "preact";
import { LazyStatement } from "../debrief/LazyStatement";
import type { PlayerView } from "../gen/protos/views_pb";
import type { Translator } from "../i18n/translator";
import { LazyMarketInWallet, LazyMarketPanel } from "../market/LazyMarket";
import { NewsFeed } from "../news/NewsFeed";
import { Passport } from "../passport/Passport";
import type { Room } from "../room/room";
import { TokenChoice } from "../tokens/TokenChoice";
import { Trades } from "../trade/Trades";
import { Wallet } from "../wallet/Wallet";
import { Icon } from "../design/Icon";
import type { Tab } from "../widgets/Tabs";

export interface Panel extends Tab {
  content: ComponentChildren;
}

/** All that a player can do besides answering questions, on their own phone or on a table's screen. */
export function panelsOf(actingFor: PlayerView, room: Room, { tell }: Translator): Panel[] {
  const player = actingFor.id;
  const market = {
    id: "market",
    icon: <Icon path={marketIcon} />,
    label: tell("ui.tab.market"),
    badge: room.marketAccounts.find((account) => account.player === player)?.telegrams.length,
    content: <LazyMarketPanel player={player} />,
  };
  return [
    {
      id: "wallet",
      icon: <Icon path={walletIcon} />,
      label: tell("ui.tab.wallet"),
      content: (
        <>
          {room.world.paused && <LazyStatement player={player} />}
          <Wallet player={player}>{room.world.market && <LazyMarketInWallet player={player} />}</Wallet>
        </>
      ),
    },
    ...(room.world.market ? [market] : []),
    {
      id: "trade",
      icon: <Icon path={tradeIcon} />,
      label: tell("ui.tab.trade"),
      badge: room.offered({ kind: "acceptOffer", player }).length,
      content: <Trades player={player} />,
    },
    {
      id: "passport",
      icon: <Icon path={passportIcon} />,
      label: tell("ui.tab.passport"),
      badge: [...room.offered({ kind: "sing", player }), ...room.offered({ place: "request", player })]
        .length,
      content: (
        <div class="stack">
          <Passport holder={actingFor} />
          <TokenChoice player={player} />
        </div>
      ),
    },
    {
      id: "news",
      icon: <Icon path={newsIcon} />,
      label: tell("ui.tab.news"),
      content: <NewsFeed player={player} />,
    },
  ];
}
