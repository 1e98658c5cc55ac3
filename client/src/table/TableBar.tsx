import flatIcon from "icon:arrows-out-cardinal-bold";
import { CountryName } from "../design/Flag";
import { Icon } from "../design/Icon";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { FullScreenButton } from "../projector/FullScreenButton";
import { GameClock } from "../widgets/clocks";
import { RulesButton } from "./RulesButton";

interface Props {
  country: string;
  flat: boolean;
  onFlat: (flat: boolean) => void;
}

export function TableBar({ country, flat, onFlat }: Props) {
  const { tell } = useTranslator();
  return (
    <header class="table-bar night">
      <div class="spread">
        <h1>
          <CountryName country={country} />
        </h1>
        <GameClock />
      </div>
      <div class="table-switches">
        <RulesButton country={country} />
        <button type="button" class="flat-switch" aria-pressed={flat} onClick={() => onFlat(!flat)}>
          <Icon path={flatIcon} /> {tell("ui.table.flat")}
        </button>
        <span class="full-screen">
          <FullScreenButton />
        </span>
        <LanguagePicker />
      </div>
    </header>
  );
}
