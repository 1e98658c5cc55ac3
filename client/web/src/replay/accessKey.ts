const ENTRY = "imonopoly.replayKey";

/**
 * A replay is projected, so its key moves out of sight, to where a reload still finds it. The browser keeps
 * it too, because the link to a moment has none and must open in another tab.
 */
export function takeKey(): string {
  const given = location.hash.slice(1);
  if (given) history.replaceState(given, "", location.pathname + location.search);
  const own = typeof history.state === "string" ? history.state : "";
  try {
    if (given) localStorage.setItem(ENTRY, given);
    return own || (localStorage.getItem(ENTRY) ?? "");
  } catch {
    return own; // A browser that blocks storage throws on any use of it.
  }
}
