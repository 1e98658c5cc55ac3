import { withMessages } from "../../i18n/WithMessages";
import { POLL_PARTS } from "../../polls/wording";
import { ProjectorScreen } from "../../projector/ProjectorScreen";
import { keptAwake } from "./keptAwake";

export default withMessages(["projector", ...POLL_PARTS], keptAwake(ProjectorScreen));
