import { lazily } from "../widgets/lazily";

export const LazyRules = lazily(() => import("./rulesPageWithMessages"));
