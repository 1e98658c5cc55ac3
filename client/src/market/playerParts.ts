// They are fetched together, in the lobby, so that the market opens at once when a telegram comes.

import { withMessages } from "../i18n/WithMessages";
import { MarketInWallet } from "./MarketInWallet";
import { MarketNotices } from "./MarketNotices";
import { MarketPanel } from "./MarketPanel";
import "./market.css";

export const Panel = withMessages(["market"], MarketPanel);
export const Notices = withMessages(["market"], MarketNotices);
export const InWallet = withMessages(["market"], MarketInWallet);
