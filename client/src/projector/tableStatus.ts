import bank from "icon:bank-fill";
import ballotBox from "icon:check-square-fill";
import falling from "icon:trend-down-bold";
import rising from "icon:trend-up-bold";
import type { NationView } from "../gen/protos/views_pb";

/** What is most worth knowing of a country just now. */
export function statusOf({ revaluation, ballot, nationalizations }: NationView) {
  if (revaluation && revaluation.percent < 0)
    return { key: "ui.map.devaluing", icon: falling, tone: "alarm" } as const;
  if (revaluation) return { key: "ui.map.revaluing", icon: rising, tone: "alarm" } as const;
  if (ballot) return { key: "ui.map.voting", icon: ballotBox, tone: "voting" } as const;
  if (nationalizations > 0) return { key: "ui.map.nationalized", icon: bank, tone: "past" } as const;
  return undefined;
}
