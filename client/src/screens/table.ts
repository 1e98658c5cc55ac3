import cardboard from "../../../imonopoly/locales/cardboard/en.json";
import help from "../../../imonopoly/locales/help/en.json";
import projector from "../../../imonopoly/locales/projector/en.json";
import table from "../../../imonopoly/locales/table/en.json";
import { withParts } from "../words/withParts";
import { TableScreen } from "./TableScreen";

export default withParts({ cardboard, help, projector, table }, TableScreen);
