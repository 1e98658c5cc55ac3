import translate from "icon:translate-bold";
import { useContext, useState } from "preact/hooks";
import { Icon } from "../design/Icon";
import { CatalogueContext, ChooseLanguageContext } from "./context";
import { isLanguage, LANGUAGES, type Language } from "./languages";
import "./picker.css";
import { useTranslator } from "./translator";

export function LanguagePicker() {
  const { tell } = useTranslator();
  const { language } = useContext(CatalogueContext);
  const choose = useContext(ChooseLanguageContext);
  const [loading, setLoading] = useState<Language>();
  const [failed, setFailed] = useState(false);

  async function pick(code: string) {
    if (!isLanguage(code)) return;
    setLoading(code);
    setFailed(!(await choose(code)));
    setLoading((latest) => (latest === code ? undefined : latest));
  }

  return (
    <span class="language-picker">
      <Icon path={translate} />
      <select
        aria-label={tell("ui.language")}
        value={loading ?? language}
        onChange={(event) => void pick(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      {failed && <small role="alert">{tell("ui.language.failed")}</small>}
    </span>
  );
}
