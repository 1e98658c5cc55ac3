import archive from "../../../imonopoly/locales/archive/en.json";
import bookkeeping from "../../../imonopoly/locales/bookkeeping/en.json";
import cardboard from "../../../imonopoly/locales/cardboard/en.json";
import console from "../../../imonopoly/locales/console/en.json";
import help from "../../../imonopoly/locales/help/en.json";
import projector from "../../../imonopoly/locales/projector/en.json";
import roster from "../../../imonopoly/locales/roster/en.json";
import setup from "../../../imonopoly/locales/setup/en.json";
import { MoreControls } from "../actions/Controls";
import { FACILITATOR_CONTROLS } from "../console/controls";
import { withParts } from "../words/withParts";
import { ConsoleScreen } from "./ConsoleScreen";

export default withParts({ archive, bookkeeping, cardboard, console, help, projector, roster, setup }, () => (
  <MoreControls.Provider value={FACILITATOR_CONTROLS}>
    <ConsoleScreen />
  </MoreControls.Provider>
));
