import { render } from "preact";
import { App } from "./app/App";
import { fetchPart } from "./i18n/fetchPart";
import { LanguageProvider } from "./i18n/LanguageProvider";
import "./styles/index.css";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

render(
  <LanguageProvider source={fetchPart} parts={["game", "play", "you"]}>
    <App />
  </LanguageProvider>,
  document.getElementById("screen") ?? document.body,
);
