import { useTranslator } from "../i18n/translator";
import { SelectField, type Option } from "../widgets/fields";
import type { ChoosingProps } from "./RosterGrid";

const SEPARATORS = ["comma", "semicolon", "tab", "bar", "space", "none"] as const;
const TOP_ROWS = 30;

/** How the file becomes a grid. A choice that moves the cells forgets what was said about them. */
export function FileChoices({ reading, choices, onChoose }: ChoosingProps) {
  const { tell } = useTranslator();
  const { sheets, encodings, separator, grid, header } = reading;
  const { sheet, encoding } = choices;
  const headers = grid.filter((row, at) => at < TOP_ROWS || row.number === header);
  /** The reader may have found what is not on offer, or nothing yet. */
  const field = (label: string, value: string, options: Option[], onChange: (value: string) => void) => (
    <SelectField
      {...{ label, value, onChange }}
      options={
        options.some(([one]) => one === value) ? options : [[value, value || tell("ui.choose")], ...options]
      }
    />
  );

  return (
    <div class="fields">
      {sheets.length > 0 &&
        field(
          tell("roster.sheet"),
          sheet ?? reading.sheet,
          sheets.map((name) => [name, name]),
          (sheet) => onChoose({ sheet }),
        )}
      {encodings.length > 0 &&
        field(
          tell("roster.encoding"),
          encoding ?? reading.encoding,
          encodings.map((one) => [one.encoding, `${one.sample} (${one.encoding})`]),
          (encoding) => onChoose({ ...choices, encoding }),
        )}
      {separator &&
        field(
          tell("roster.separator"),
          choices.separator ?? separator,
          SEPARATORS.map((name) => [name, tell(`roster.separator.${name}`)]),
          (separator) => onChoose({ encoding, separator }),
        )}
      {grid.length > 0 &&
        field(
          tell("roster.header"),
          choices.header ?? String(header || "none"),
          [
            ["none", tell("roster.header.none")],
            ...headers.map(({ number }): Option => [String(number), tell("roster.rowNumber", { number })]),
          ],
          (header) => onChoose({ sheet, encoding, separator: choices.separator, header }),
        )}
    </div>
  );
}
