import bankIcon from "icon:bank-fill";
import { useState } from "preact/hooks";
import type { Offered } from "../actions/offered";
import type { Revaluation } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { ToMarketButton } from "../market/LazyMarket";
import { useRoom } from "../room/context";
import { WORLD, type Room } from "../room/room";
import { ExchangeForm } from "../wallet/ExchangeForm";
import { Button } from "../widgets/Button";
import { TimeLeft } from "../widgets/clocks";
import { Notice } from "./Notice";
import { warningOf } from "./warningOf";

interface Props {
  country: string;
  revaluation: Revaluation;
  /** Those who may exchange on this screen. */
  players: string[];
  onDismiss: () => void;
}

/** A currency is about to change its worth. Whoever can gain by it is one tap from the exchange. */
export function RevaluationNotice({ country, revaluation, players, onDismiss }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [customer, setCustomer] = useState("");
  const rises = revaluation.percent > 0;
  const exchanges = players.flatMap((player) => exchangeFor(player, country, rises, room));
  const open = exchanges.find(({ player }) => player === customer);
  const shared = room.viewer.role !== "player";
  const isTraded = room.world.market?.currencies.some(
    (each) => each.country === country && each.regime !== "fixed",
  );

  return (
    <Notice icon={bankIcon} title={tell("ui.notice.rate")} onDismiss={onDismiss}>
      <Warning {...{ country, revaluation }} />
      <div class="controls">
        {exchanges.map((action) =>
          action === open ? (
            <Button key={action.player} onClick={() => setCustomer("")}>
              {tell("ui.cancel")}
            </Button>
          ) : (
            <Button key={action.player} tone="main" onClick={() => setCustomer(action.player)}>
              {tell(shared ? "ui.revaluation.exchange.named" : "ui.revaluation.exchange", {
                player: action.player,
                country: action.country,
                amount: action.most,
              })}
            </Button>
          ),
        )}
        {isTraded && !shared && (
          <ToMarketButton tone="main" player={room.viewer.player} country={country} onGone={onDismiss} />
        )}
      </div>
      {open && <ExchangeForm key={open.player} action={open} to={rises ? country : undefined} all />}
    </Notice>
  );
}

type Coming = Pick<Props, "country" | "revaluation">;

/** What stays once the notice has been read. */
export function Countdown(coming: Coming) {
  return (
    <div class="notice transient">
      <Warning {...coming} />
    </div>
  );
}

function Warning({ country, revaluation }: Coming) {
  return (
    <div class="spread">
      <strong>{warningOf(country, revaluation, useRoom(), useTranslator())}</strong>
      <TimeLeft ledger={WORLD} deadlineMs={revaluation.dueMs} />
    </div>
  );
}

/** Out of a currency that will fall; into one that will rise, from that of the player's table if possible. */
function exchangeFor(player: string, country: string, rises: boolean, room: Room): Offered[] {
  const offered = room.offered({ kind: "exchange", player });
  const useful = offered.filter((action) =>
    rises ? action.countries.includes(country) : action.country === country,
  );
  const local = useful.filter((action) => action.country === room.player(player)?.country);
  return [...local, ...useful].slice(0, 1);
}
