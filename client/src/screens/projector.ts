import { ProjectorScreen } from "../projector/ProjectorScreen";
import { withMessages } from "../i18n/WithMessages";

export default withMessages(["projector"], ProjectorScreen);
