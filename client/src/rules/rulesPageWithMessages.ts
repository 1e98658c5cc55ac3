import { withMessages } from "../i18n/WithMessages";
import { RulesPage } from "./RulesPage";

export default withMessages(["help"], RulesPage);
