import projector from "../../../messages/projector/en.json";
import { withParts } from "../words/withParts";
import { TableScreen } from "./TableScreen";

export default withParts({ projector }, TableScreen);
