import { useEffect, useState } from "preact/hooks";

/** Counts 0, 1, … up to `count` and round again, a step every `ms`. */
export function useRotation(count: number, ms: number): number {
  const [steps, setSteps] = useState(0);
  useEffect(() => {
    if (count < 2) return undefined;
    const timer = setInterval(() => setSteps((before) => before + 1), ms);
    return () => clearInterval(timer);
  }, [count, ms]);
  return steps % Math.max(count, 1);
}
