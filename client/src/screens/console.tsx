import { MoreControls } from "../actions/Controls";
import { FACILITATOR_CONTROLS } from "../console/controls";
import { withMessages } from "../i18n/WithMessages";
import { ConsoleScreen } from "./ConsoleScreen";

export default withMessages(
  ["archive", "bookkeeping", "cardboard", "console", "help", "projector", "roster", "setup"],
  () => (
    <MoreControls.Provider value={FACILITATOR_CONTROLS}>
      <ConsoleScreen />
    </MoreControls.Provider>
  ),
);
