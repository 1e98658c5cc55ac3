import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { NoMotion, prefersReducedMotion } from "../widgets/motion";

const COUNTING_MS = 700;

interface Props {
  amount: bigint;
  format: (amount: bigint) => string;
}

/** Counts up or down to each new amount. Give it a `key` for what is counted, so that it never counts between two. */
export function Counter({ amount, format }: Props) {
  const isStill = useContext(NoMotion) || prefersReducedMotion();
  const [counted, setCounted] = useState(amount);
  const reached = useRef(amount);

  useEffect(() => {
    const [from, start] = [reached.current, performance.now()];
    let frame = 0;
    const count = () => {
      const left = isStill ? 0 : Math.max(0, 1 - (performance.now() - start) / COUNTING_MS) ** 3;
      reached.current = amount - BigInt(Math.round(Number(amount - from) * left));
      setCounted(reached.current);
      if (reached.current !== amount) frame = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame);
  }, [amount, isStill]);

  const shown = isStill ? amount : counted;
  return (
    <span class={`counter ${shown < amount ? "rising" : shown > amount ? "falling" : ""}`}>
      {format(shown)}
    </span>
  );
}
