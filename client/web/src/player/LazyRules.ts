import { lazily } from "../widgets/lazily";

export const LazyRules = lazily(async () => ({ default: (await import("../rules/RulesPage")).RulesPage }));
