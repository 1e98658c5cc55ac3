import { ConsoleScreen } from "../../console/ConsoleScreen";
import { withMessages } from "../../i18n/WithMessages";
import { keptAwake } from "./keptAwake";

const PARTS = [
  "archive",
  "bookkeeping",
  "cardboard",
  "console",
  "courses",
  "credit",
  "help",
  "lessons",
  "poll-wordings",
  "polls",
  "projector",
  "roster",
  "setup",
];

export default withMessages(PARTS, keptAwake(ConsoleScreen));
