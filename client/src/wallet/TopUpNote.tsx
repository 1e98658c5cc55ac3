import { useTranslator } from "../i18n/translator";
import type { TopUp } from "./topUp";

/** On a button: what it will exchange first. */
export function TopUpNote({ topUp }: { topUp: TopUp[] }) {
  const { tell, money } = useTranslator();
  if (topUp.length === 0) return null;
  const sums = topUp.map(({ exchange, amount }) => money(amount, exchange.country)).join(" + ");
  return (
    <>
      {" "}
      <small class="second-line">{tell("ui.topUp.changes", { sums })}</small>
    </>
  );
}
