/** A `line` is only told, a `slip` passes over the board, and a `poster` takes its place for a moment. */
export type Size = "line" | "slip" | "poster";

const SLIP_SHARE = 0.015;
const POSTER_SHARE = 0.25;
/** A class starts so rich that no rent takes a quarter. A hotel's, of some laps' salary, is a blow all the same. */
const HEAVY = { share: 0.04, salaries: 2.5 };

/** What a player had before a payment, in the payment's currency. `worth` includes the cash. */
export interface Means {
  cash: bigint;
  worth: bigint;
}

/** How much a sum matters to a player. Their deeds count half, which is what a mortgage would raise. */
export function sizeOfPayment(amount: bigint, { cash, worth }: Means, salary: bigint): Size {
  const share = Number(amount) / Math.max(Number(cash + worth) / 2, 1);
  const isHeavy = share >= HEAVY.share && Number(amount) >= HEAVY.salaries * Number(salary);
  if (share >= POSTER_SHARE || isHeavy) return "poster";
  return share >= SLIP_SHARE ? "slip" : "line";
}
