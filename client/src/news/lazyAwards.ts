import { withMessages } from "../i18n/WithMessages";
import { Awards } from "../projector/results/Awards";

export default withMessages(["projector"], Awards);
