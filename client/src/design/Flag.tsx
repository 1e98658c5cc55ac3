import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { useCountryLook } from "./countryLook";

/** An exported page can fetch nothing, and brings the addresses of its flags by emoji. */
export const ExportedFlags = createContext<Record<string, string> | undefined>(undefined);

/** A flag's emoji spells its country: two letters of their own, or a black flag with hidden ones such as "gbsct". */
function fileOf(emoji: string): string | undefined {
  const code = emoji
    .replace(/[\u{1F1E6}-\u{1F1FF}]/gu, (sign) => String.fromCharCode(sign.charCodeAt(1) - 0xdde6 + 65))
    .replace(/[\u{E0061}-\u{E007A}]/gu, (tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc61 + 65));
  const [, nation, part] = /^\u{1F3F4}?([A-Z]{2})([A-Z]{3})?\u{E007F}?$/u.exec(code) ?? [];
  return nation && `/static/flags/${part ? `${nation}-${part}` : nation}.svg`;
}

/** The address of the picture of the flag that an edition gives as an emoji. An invented country has none. */
export function useFlagAddress(emoji: string): string | undefined {
  const exported = useContext(ExportedFlags);
  return exported ? exported[emoji] : fileOf(emoji);
}

/** Of an edition that need not be in the game. An invented country's sign stands on a plain field. */
export function EditionFlag({ emoji, look }: { emoji: string; look?: Record<string, string> }) {
  const address = useFlagAddress(emoji);
  const [missing, setMissing] = useState("");
  return address && address !== missing ? (
    <img class="flag" src={address} alt="" onError={() => setMissing(address)} />
  ) : (
    <span class="flag invented country patterned" style={look} aria-hidden="true" data-sign={emoji} />
  );
}

export function Flag({ country }: { country: string }) {
  return <EditionFlag emoji={useRoom().edition(country).flag} look={useCountryLook(country)} />;
}

/** With its flag, and its table's number where tables are numbered. */
export function CountryName({ country }: { country: string }) {
  return (
    <span class="country-name">
      <Flag country={country} />
      <span dir="auto">{useTranslator().table(country)}</span>
    </span>
  );
}
