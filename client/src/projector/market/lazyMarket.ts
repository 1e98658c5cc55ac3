import { lazily } from "../../widgets/lazily";

const load = () => import("./projectorParts");

export const LazyMarketPrices = lazily(async () => ({ default: (await load()).Prices }));
export const LazyPegBand = lazily(async () => ({ default: (await load()).Band }));
export const LazyRun = lazily(async () => ({ default: (await load()).Run }));
export const LazyPegBreak = lazily(async () => ({ default: (await load()).Break }));
