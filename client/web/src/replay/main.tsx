import { render } from "preact";
import { KeyContext } from "../gateway/desk";
import "../styles/index.css";
import { preferredLanguage } from "../words/preference";
import { Translated } from "../words/Translated";
import { takeKey } from "./accessKey";
import { bundledCatalogue } from "./catalogues";
import { Loader } from "./Loader";
import { fromPage, fromServer } from "./sources";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

const exported = document.getElementById("recording");
const key = exported ? "" : takeKey();
const game = new URLSearchParams(location.search).get("game") ?? "";

render(
  <Translated
    first={bundledCatalogue(preferredLanguage())}
    load={(language) => Promise.resolve(bundledCatalogue(language))}
  >
    <KeyContext.Provider value={key}>
      <Loader source={exported ? fromPage(exported.textContent) : fromServer(key, game)} />
    </KeyContext.Provider>
  </Translated>,
  document.getElementById("screen") ?? document.body,
);
