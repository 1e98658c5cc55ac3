import { render } from "preact";
import { ExportedFlags } from "../design/Flag";
import { KeyContext } from "../gateway/httpApi";
import { RequirePrivateConnection } from "../gateway/RequirePrivateConnection";
import { LanguageProvider } from "../i18n/LanguageProvider";
import "../styles/index.css";
import { takeKey } from "./address/accessKey";
import { REPLAY_PARTS, replayPartSource } from "./bundledParts";
import { RecordingLoader } from "./recording/RecordingLoader";
import { fromPage, fromServer } from "./recording/sources";

// The key is in the fragment, and a browser loads nothing when only that changes.
addEventListener("hashchange", () => location.reload());

const exported = document.getElementById("recording");
const ruleSetParts = document.querySelector<HTMLMetaElement>("meta[name=local-sentences]")?.content;
const flags = document.querySelector<HTMLMetaElement>("meta[name=flags]")?.content ?? "{}";
const game = new URLSearchParams(location.search).get("game") ?? "";

const show = (key: string) =>
  render(
    <LanguageProvider source={replayPartSource(ruleSetParts)} parts={REPLAY_PARTS}>
      <KeyContext.Provider value={key}>
        {exported ? (
          <ExportedFlags.Provider value={JSON.parse(flags) as Record<string, string>}>
            <RecordingLoader source={fromPage(exported.textContent)} />
          </ExportedFlags.Provider>
        ) : (
          <RequirePrivateConnection>
            <RecordingLoader source={fromServer(key, game)} />
          </RequirePrivateConnection>
        )}
      </KeyContext.Provider>
    </LanguageProvider>,
    document.getElementById("screen") ?? document.body,
  );

if (exported) show("");
else void takeKey().then(show);
