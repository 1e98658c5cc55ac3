import { withMessages } from "../../i18n/WithMessages";
import { ProjectorScreen } from "../../projector/ProjectorScreen";

export default withMessages(["projector"], ProjectorScreen);
