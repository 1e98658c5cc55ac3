import telegramIcon from "icon:lightning-fill";
import { useTranslator } from "../i18n/translator";
import { Notice } from "../notices/Notice";
import { Brief } from "../notices/OwnNotices";
import type { Dismissals } from "../notices/useDismissed";
import { useRoom } from "../room/context";
import { accountOf } from "./accounts";
import { describeFill } from "./describeFill";
import { ToMarketButton } from "./LazyMarket";
import { TelegramText } from "./TelegramText";

interface Props {
  country: string;
  players: string[];
  dismissals: Dismissals;
}

/** Telegrams, and what a fixing has brought those for whom this screen acts. */
export function MarketNotices({ country, players, dismissals: { isDismissed, dismiss } }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { player: own } = room.viewer;
  const accounts = players.map((player) => accountOf(room, player));
  // Somebody who has walked over with a telegram does not read it out to their new table.
  const telegrams = new Map(
    accounts
      .flatMap((account) => account.telegrams)
      .filter((telegram) => own || telegram.country === country)
      .map((telegram) => [`telegram ${telegram.country} ${telegram.publicMs} ${telegram.percent}`, telegram]),
  );
  const idOfFills = ({ player, fixing }: (typeof accounts)[number]) => `fills ${player} ${fixing}`;
  const filled = accounts.filter(
    (account) =>
      account.fills.length > 0 &&
      account.fixing + 1 >= (room.world.market?.fixings ?? 0) &&
      !isDismissed(idOfFills(account)),
  );

  return (
    <>
      {[...telegrams].map(
        ([id, telegram]) =>
          !isDismissed(id) && (
            <Notice
              key={id}
              icon={telegramIcon}
              title={tell("market.telegram")}
              onDismiss={() => dismiss(id)}
            >
              <TelegramText telegram={telegram} />
              {own && (
                <ToMarketButton
                  tone="main"
                  player={own}
                  country={telegram.country}
                  onGone={() => dismiss(id)}
                />
              )}
            </Notice>
          ),
      )}
      {filled.length > 0 && (
        <div class="notice transient brief fills">
          {filled.map((account) => (
            <Brief key={idOfFills(account)} onSeen={() => dismiss(idOfFills(account))}>
              {!own && `${tell("market.named", { player: account.player })} `}
              {account.fills.map((fill) => describeFill(fill, translator)).join(" ")}
            </Brief>
          ))}
        </div>
      )}
    </>
  );
}
