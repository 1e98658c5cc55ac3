import { RulesPage } from "../rules/RulesPage";
import { LanguagePicker } from "../words/LanguagePicker";

/** The rules of this game, and the language in which to read them. */
export function Help() {
  return (
    <div class="stack">
      <LanguagePicker />
      <RulesPage />
    </div>
  );
}
