import cardboard from "../../../messages/cardboard/en.json";
import help from "../../../messages/help/en.json";
import projector from "../../../messages/projector/en.json";
import table from "../../../messages/table/en.json";
import { withParts } from "../words/withParts";
import { TableScreen } from "./TableScreen";

export default withParts({ cardboard, help, projector, table }, TableScreen);
