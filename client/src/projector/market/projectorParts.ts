// They are fetched together, so that a peg's break waits for nothing.

import { withMessages } from "../../i18n/WithMessages";
import { MarketPrices } from "./MarketPrices";
import { PegBand } from "./PegBand";
import { PegBreakScene, RunScene } from "./PegScenes";
import "./projector-market.css";

export const Prices = withMessages(["market"], MarketPrices);
export const Band = withMessages(["market"], PegBand);
export const Run = withMessages(["market"], RunScene);
export const Break = withMessages(["market"], PegBreakScene);
