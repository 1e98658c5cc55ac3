import { lazily } from "../../widgets/lazily";

export const LazyMarketPage = lazily(() => import("./MarketPage"));
