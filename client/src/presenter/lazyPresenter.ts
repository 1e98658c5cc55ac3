import { lazily } from "../widgets/lazily";

export const LazyPresenter = lazily(() => import("./Presenter"));
