import bank from "icon:bank-fill";
import bookmark from "icon:bookmark-simple-fill";
import coins from "icon:coins-fill";
import crown from "icon:crown-fill";
import handshake from "icon:handshake-fill";
import house from "icon:house-fill";
import warning from "icon:warning-octagon-fill";
import type { Highlight } from "../../gen/protos/replay_pb";
import { WHOLE_WORLD, type PageState } from "../address/pageState";

/** Each kind of highlight. Where marks would cover each other, the kind that comes first here is drawn. */
export const SIGNS: Record<string, string> = {
  bookmark: bookmark,
  nationalization: bank,
  revaluation: coins,
  lead: crown,
  rent: house,
  trade: handshake,
  bankruptcy: warning,
};

/** Those that have room on a timeline of `length` events, with `gap` as a share of its width. */
export function thinnedOut(highlights: Highlight[], length: number, gap: number): Highlight[] {
  const kept: Highlight[] = [];
  for (const kind of Object.keys(SIGNS)) {
    for (const one of highlights.filter((highlight) => highlight.kind === kind)) {
      if (kept.every(({ seq }) => Math.abs(seq - one.seq) >= gap * length)) kept.push(one);
    }
  }
  return kept.sort((one, other) => one.seq - other.seq);
}

/** Where it is best seen. */
export function stateFor({ seq, country }: Highlight): Partial<PageState> {
  return { ...WHOLE_WORLD, seq, table: country };
}
