import flags from "country-flag-emoji-polyfill/dist/TwemojiCountryFlags.woff2?url&no-inline";
import { render } from "preact";
import { Entrance } from "./screens/Entrance";
import "./styles/index.css";
import { provideFlags } from "./widgets/flagFont";
import { Catalogue } from "./words/catalogue";
import { fetchCatalogue } from "./words/fetchCatalogue";
import { preferredLanguage } from "./words/preference";
import { Translated } from "./words/Translated";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

provideFlags(`url("${flags}")`);

// The first picture waits for its language, so that English does not flash by.
void fetchCatalogue(preferredLanguage()).then((catalogue = Catalogue.ENGLISH) =>
  render(
    <Translated first={catalogue} load={fetchCatalogue}>
      <Entrance />
    </Translated>,
    document.getElementById("screen") ?? document.body,
  ),
);
