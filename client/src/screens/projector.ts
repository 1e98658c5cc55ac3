import projector from "../../../imonopoly/locales/projector/en.json";
import { ProjectorScreen } from "../projector/ProjectorScreen";
import { withParts } from "../words/withParts";

export default withParts({ projector }, ProjectorScreen);
