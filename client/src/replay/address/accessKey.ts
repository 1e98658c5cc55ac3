const ENTRY = "imonopoly.replayKey";

/**
 * A replay is projected, so its key moves out of sight. The browser keeps the latest, because the link to a
 * moment has none and must open in another tab.
 */
export function takeKey(): string {
  const given = location.hash.slice(1);
  if (given) history.replaceState(given, "", location.pathname + location.search);
  const own = typeof history.state === "string" ? history.state : "";
  try {
    if (given) localStorage.setItem(ENTRY, given);
    return localStorage.getItem(ENTRY) ?? own;
  } catch {
    return own; // Where storage is blocked, a reload still finds this one.
  }
}
