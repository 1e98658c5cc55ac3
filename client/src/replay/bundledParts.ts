import { FluentResource } from "@fluent/bundle";
import type { PartSource } from "../i18n/catalogue";
import { fetchPart } from "../i18n/fetchPart";

// An exported page can fetch nothing, so the replay's parts are in its bundle, in every language.
const BUNDLED = import.meta.glob<string>(
  "./*/{game,bookkeeping,play,projector,market,replay,debrief,archive,polls,poll-wordings}.ftl",
  {
    base: "../../../imonopoly/locales",
    query: "?raw",
    import: "default",
    eager: true,
  },
);

export const REPLAY_PARTS = [...new Set(Object.keys(BUNDLED).map((path) => path.replace(/.*\/|\.ftl/g, "")))];

/** An exported page brings the parts of its own rule sets, as JSON by path. A served page fetches them. */
export function replayPartSource(exported: string | undefined): PartSource {
  const own = JSON.parse(exported ?? "{}") as Record<string, string>;
  return async (language, part) => {
    const path = `${language}/${part}.ftl`;
    const source = BUNDLED[`./${path}`] ?? own[path];
    if (source) return new FluentResource(source);
    return exported ? undefined : fetchPart(language, part);
  };
}
