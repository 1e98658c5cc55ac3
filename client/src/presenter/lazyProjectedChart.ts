import { lazily } from "../widgets/lazily";

export const LazyProjectedChart = lazily(() => import("./ProjectedChart"));
