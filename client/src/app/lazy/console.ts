import { ConsoleScreen } from "../../console/ConsoleScreen";
import { withMessages } from "../../i18n/WithMessages";

const PARTS = ["archive", "bookkeeping", "cardboard", "console", "help", "projector", "roster", "setup"];

export default withMessages(PARTS, ConsoleScreen);
