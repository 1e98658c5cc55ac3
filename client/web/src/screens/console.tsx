import archive from "../../../messages/archive/en.json";
import bookkeeping from "../../../messages/bookkeeping/en.json";
import cardboard from "../../../messages/cardboard/en.json";
import console from "../../../messages/console/en.json";
import help from "../../../messages/help/en.json";
import projector from "../../../messages/projector/en.json";
import roster from "../../../messages/roster/en.json";
import setup from "../../../messages/setup/en.json";
import { MoreControls } from "../actions/Controls";
import { FACILITATOR_CONTROLS } from "../console/controls";
import { withParts } from "../words/withParts";
import { ConsoleScreen } from "./ConsoleScreen";

export default withParts({ archive, bookkeeping, cardboard, console, help, projector, roster, setup }, () => (
  <MoreControls.Provider value={FACILITATOR_CONTROLS}>
    <ConsoleScreen />
  </MoreControls.Provider>
));
