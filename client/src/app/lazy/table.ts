import { withMessages } from "../../i18n/WithMessages";
import { POLL_PARTS } from "../../polls/wording";
import { TableScreen } from "../../table/TableScreen";
import { keptAwake } from "./keptAwake";

export default withMessages(
  ["cardboard", "help", "projector", "table", ...POLL_PARTS],
  keptAwake(TableScreen),
);
