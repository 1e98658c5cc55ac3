import { useState } from "preact/hooks";
import { useTimeout } from "../widgets/useTimeout";

/** Counts 0, 1, … up to `count` and round again, a step every `ms`. */
export function useRotation(count: number, ms: number): number {
  const [steps, setSteps] = useState(0);
  useTimeout(() => setSteps(steps + 1), count < 2 ? undefined : ms, `${steps} of ${count}`);
  return steps % Math.max(count, 1);
}
