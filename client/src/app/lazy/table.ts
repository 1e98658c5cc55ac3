import { withMessages } from "../../i18n/WithMessages";
import { TableScreen } from "../../table/TableScreen";

export default withMessages(["cardboard", "help", "projector", "table"], TableScreen);
