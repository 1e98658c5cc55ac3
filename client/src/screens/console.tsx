import { withMessages } from "../i18n/WithMessages";
import { ConsoleScreen } from "./ConsoleScreen";

const PARTS = ["archive", "bookkeeping", "cardboard", "console", "help", "projector", "roster", "setup"];

export default withMessages(PARTS, ConsoleScreen);
