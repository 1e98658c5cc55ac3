import { base64Decode } from "@bufbuild/protobuf/wire";
import flags from "country-flag-emoji-polyfill/dist/TwemojiCountryFlags.woff2?inline";
import { render } from "preact";
import { KeyContext } from "../gateway/desk";
import { InPrivate } from "../gateway/InPrivate";
import { LanguageProvider } from "../i18n/LanguageProvider";
import "../styles/index.css";
import { provideFlags } from "../widgets/flagFont";
import { takeKey } from "./accessKey";
import { REPLAY_PARTS, replayPartSource } from "./bundledParts";
import { Loader } from "./Loader";
import { fromPage, fromServer } from "./sources";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

const exported = document.getElementById("recording");
const ruleSetParts = document.querySelector<HTMLMetaElement>("meta[name=local-sentences]")?.content;
const key = exported ? "" : takeKey();
const game = new URLSearchParams(location.search).get("game") ?? "";

// An exported page can fetch nothing, so the font is in the bundle.
provideFlags(base64Decode(flags.slice(flags.indexOf(",") + 1)));

render(
  <LanguageProvider source={replayPartSource(ruleSetParts)} parts={REPLAY_PARTS}>
    <KeyContext.Provider value={key}>
      {exported ? (
        <Loader source={fromPage(exported.textContent)} />
      ) : (
        <InPrivate>
          <Loader source={fromServer(key, game)} />
        </InPrivate>
      )}
    </KeyContext.Provider>
  </LanguageProvider>,
  document.getElementById("screen") ?? document.body,
);
