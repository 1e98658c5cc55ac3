import { lazily } from "../widgets/lazily";

/** A statement, for a game that has ended or is paused. It is all of the debrief that a phone starts with. */
export const LazyStatement = lazily(() => import("./statement/AskedStatement"));
