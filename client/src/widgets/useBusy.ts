import { useRef, useState } from "preact/hooks";

/** `unlessBusy` runs one task at a time, and resolves to nothing for one that it has turned down. */
export function useBusy() {
  const [busy, setBusy] = useState(false);
  // A second tap can come before the first has been drawn.
  const running = useRef(false);

  async function unlessBusy<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
    if (running.current) return undefined;
    running.current = true;
    setBusy(true);
    return task().finally(() => {
      running.current = false;
      setBusy(false);
    });
  }

  return { busy, unlessBusy };
}
