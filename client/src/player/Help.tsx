import { LanguagePicker } from "../i18n/LanguagePicker";
import { LazyRules } from "../rules/LazyRules";

/** The rules of this game, and the language in which to read them. */
export function Help() {
  return (
    <div class="stack">
      <LanguagePicker />
      <LazyRules />
    </div>
  );
}
