import type { Edition } from "../gen/protos/game_pb";
import type { ListChoicesResponse } from "../gen/protos/gateway_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { SelectField, type Option } from "../widgets/fields";
import { RateField } from "../widgets/numberFields";
import { countryIds, resized, type DraftTable } from "./draft";

interface Props {
  choices: ListChoicesResponse;
  tables: DraftTable[];
  onChange: (tables: DraftTable[]) => void;
}

/** A facilitator's own edition is in no catalogue. */
const nameOf = ({ code, name }: Edition, { knows, unnumbered }: Translator) =>
  knows(`country.${code}`) ? unnumbered(code) : name;

/** Which country each table is, and by which rules it plays. */
export function TablesField({ choices, tables, onChange }: Props) {
  const { tell } = useTranslator();
  const codes = choices.editions.map(({ code }) => code);
  const ids = countryIds(tables);

  return (
    <div class="stack">
      <div class="settings tables">
        {tables.map((table, index) => (
          <TableField
            key={index}
            {...{ choices, table }}
            id={ids[index] ?? ""}
            number={index + 1}
            onChange={(changed) => onChange(tables.map((old) => (old === table ? changed : old)))}
          />
        ))}
      </div>
      <div class="controls">
        <Button onClick={() => onChange(resized(tables, tables.length + 1, codes))}>
          {tell("ui.setUp.addTable")}
        </Button>
        <Button disabled={tables.length < 2} onClick={() => onChange(tables.slice(0, -1))}>
          {tell("ui.setUp.removeTable")}
        </Button>
      </div>
    </div>
  );
}

interface TableProps {
  choices: ListChoicesResponse;
  table: DraftTable;
  id: string;
  number: number;
  onChange: (table: DraftTable) => void;
}

function TableField({ choices: { editions, ruleSets }, table, id, number, onChange }: TableProps) {
  const translator = useTranslator();
  const { tell, say, ruleSet } = translator;
  const saved = useRoom().country(id);
  const editionOf = (wanted: string) => editions.find(({ code }) => code === wanted);
  const chosen = editionOf(table.edition);
  // A rule set that rebuilds the board may have a caveat of its own, which only the saved table bears.
  const { caveats = [] } = (saved?.rules === table.rules ? saved.edition : chosen) ?? {};
  const options = [...editions]
    .sort((one, other) => nameOf(one, translator).localeCompare(nameOf(other, translator)))
    .map((edition): Option => [edition.code, nameOf(edition, translator)]);

  return (
    <div class="table-choice">
      <SelectField
        label={tell("ui.setUp.table", { number })}
        options={options}
        value={table.edition}
        onChange={(edition) =>
          onChange({ edition, rules: [editionOf(edition)?.rules].find(Boolean) ?? table.rules })
        }
      />
      <SelectField
        label={tell("ui.setUp.rules", {
          name: chosen && nameOf(chosen, translator) + id.slice(chosen.code.length).replace("-", " "),
        })}
        options={ruleSets.map((name) => [name, ruleSet(name)])}
        value={table.rules}
        onChange={(rules) => onChange({ ...table, rules })}
      />
      {caveats.map((caveat, index) => (
        <small key={index} class="caveat">
          {say(caveat)}
        </small>
      ))}
    </div>
  );
}

interface RateProps extends Omit<Props, "onChange"> {
  rates: Record<string, string>;
  onRate: (country: string, rate: string) => void;
}

export function RateFields({ choices: { editions }, tables, rates, onRate }: RateProps) {
  const { tell } = useTranslator();
  const [first, ...others] = tables.map(({ edition }) => editions.find(({ code }) => code === edition));
  return (
    <div class="settings">
      {countryIds(tables)
        .slice(1)
        .map((id, index) => (
          <RateField
            key={id}
            label={tell("ui.rate.label", { currency: others[index]?.currency, first: first?.currency })}
            placeholder={tell("ui.setUp.fairRate")}
            value={rates[id] ?? ""}
            onChange={(rate) => onRate(id, rate)}
          />
        ))}
    </div>
  );
}
