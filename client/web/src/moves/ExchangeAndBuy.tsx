import { useEffect, useRef, useState } from "preact/hooks";
import { submit } from "../actions/useCommand";
import { useAsk } from "../gateway/context";
import type { Question } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { planTopUp } from "../wallet/topUp";
import { Button } from "../widgets/Button";
import { useWords } from "../words/words";

/** If the money falls short after all, a mortgage taken much later must not set off the purchase. */
const MONEY_ARRIVES_WITHIN_MS = 15_000;

/**
 * Changes what is missing for a deed, and buys it as soon as that is offered. Give it the question's id as its
 * key: the wish to buy then ends with the question.
 */
export function ExchangeAndBuy({ country, question }: { country: string; question: Question }) {
  const room = useRoom();
  const ask = useAsk();
  const { say, money } = useWords();
  const { player, amount: price } = question;
  const [stage, setStage] = useState<"idle" | "exchanging" | "waiting">("idle");
  const begun = useRef(false);
  const buy = room
    .offered({ kind: "buy", player, country })
    .find((it) => it.command.question === question.id);
  const plan = buy ? [] : planTopUp(player, country, price, room);

  useEffect(() => {
    if (stage === "idle") begun.current = false;
    if (stage !== "waiting") return undefined;
    const timer = setTimeout(() => setStage("idle"), MONEY_ARRIVES_WITHIN_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  useEffect(() => {
    if (stage !== "waiting" || !buy) return;
    setStage("idle");
    void submit(ask, buy);
  }, [stage, buy, ask]);

  async function begin(click: MouseEvent) {
    if (begun.current || click.detail > 1) return;
    begun.current = true;
    setStage("exchanging");
    const accepted = await Promise.all(
      plan.map(({ exchange, amount }) =>
        submit(ask, exchange, { kind: { case: "exchange", value: { toCountry: country, amount } } }),
      ),
    );
    setStage(accepted.every(Boolean) ? "waiting" : "idle");
  }

  if (buy) return null;
  const busy = stage !== "idle";
  const cash = room.cash(player, country);
  if (!busy && plan.length === 0) return <p>{say("ui.why.short", { country, cash })}</p>;
  const sums = plan.map(({ exchange, amount }) => money(amount, exchange.country)).join(" + ");
  return (
    <>
      <p>{say("ui.why.short.here", { country, cash })}</p>
      <Button tone="main" busy={busy} onClick={(click) => void begin(click)}>
        {busy ? say("ui.exchangeAndBuy.busy") : say("ui.exchangeAndBuy", { country, amount: price })}{" "}
        {!busy && <small class="second-line">{say("ui.exchangeAndBuy.costs", { sums })}</small>}
      </Button>
    </>
  );
}
