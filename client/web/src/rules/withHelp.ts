import help from "../../../messages/help/en.json";
import { withParts } from "../words/withParts";
import { RulesPage } from "./RulesPage";

export default withParts({ help }, RulesPage);
