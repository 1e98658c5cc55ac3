import help from "../../../imonopoly/locales/help/en.json";
import { withParts } from "../words/withParts";
import { RulesPage } from "./RulesPage";

export default withParts({ help }, RulesPage);
