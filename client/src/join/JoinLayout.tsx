import globeIcon from "icon:globe-hemisphere-west-fill";
import type { ComponentChildren } from "preact";
import { Icon } from "../design/Icon";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { Seascape } from "./Seascape";
import "./join.css";

/** The page around the few steps that lead to a seat. */
export function JoinLayout({ children }: { children: ComponentChildren }) {
  return (
    <main class="page join-page">
      <div class="poster">
        <LanguagePicker />
        <h1>{useTranslator().tell("ui.title")}</h1>
        <Seascape>
          <Icon path={globeIcon} />
        </Seascape>
      </div>
      <div class="stack">{children}</div>
    </main>
  );
}
