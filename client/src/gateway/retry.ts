const RETRY_MS = 3_000;

/** Tries to load something until it has come. The function that it returns gives up. */
export function untilItWorks<T>(
  load: () => Promise<T>,
  onLoaded: (loaded: T) => void,
  onFailed?: () => void,
) {
  let isWanted = true;
  function attempt() {
    if (!isWanted) return;
    load().then(
      (loaded) => isWanted && onLoaded(loaded),
      () => {
        onFailed?.();
        setTimeout(attempt, RETRY_MS);
      },
    );
  }
  attempt();
  return () => void (isWanted = false);
}
