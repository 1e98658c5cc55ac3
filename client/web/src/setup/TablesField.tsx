import type { ListChoicesResponse } from "../gen/protos/gateway_pb";
import { Button } from "../widgets/Button";
import { SelectField, TextField } from "../widgets/fields";
import { useWords } from "../words/words";
import { countryIds, resized, type DraftTable } from "./draft";

interface Props {
  choices: ListChoicesResponse;
  tables: DraftTable[];
  onChange: (tables: DraftTable[]) => void;
}

function changed(tables: DraftTable[], index: number, change: Partial<DraftTable>): DraftTable[] {
  return tables.map((table, at) => (at === index ? { ...table, ...change } : table));
}

/** Which country each table is. */
export function TablesField({ choices: { editions }, tables, onChange }: Props) {
  const { say, country } = useWords();
  const codes = editions.map(({ code }) => code);

  return (
    <div class="stack">
      <div class="settings tables">
        {tables.map(({ edition }, index) => (
          <SelectField
            key={index}
            label={say("ui.setUp.table", { number: index + 1 })}
            options={editions.map(({ code, flag }) => [code, `${flag} ${country(code)}`])}
            value={edition}
            onChange={(edition) => onChange(changed(tables, index, { edition }))}
          />
        ))}
      </div>
      <div class="controls">
        <Button onClick={() => onChange(resized(tables, tables.length + 1, codes))}>
          {say("ui.setUp.addTable")}
        </Button>
        <Button disabled={tables.length < 2} onClick={() => onChange(tables.slice(0, -1))}>
          {say("ui.setUp.removeTable")}
        </Button>
      </div>
    </div>
  );
}

interface RateProps extends Props {
  rates: Record<string, string>;
  onRate: (country: string, rate: string) => void;
}

export function RulesAndRates({
  choices: { editions, ruleSets },
  tables,
  rates,
  onChange,
  onRate,
}: RateProps) {
  const ids = countryIds(tables);
  const { say, tell, country } = useWords();
  const editionOf = (table: DraftTable | undefined) => editions.find(({ code }) => code === table?.edition);
  return (
    <>
      {tables.map((table, index) => (
        <div key={index} class="fields">
          <SelectField
            label={say("ui.setUp.rules", { name: country(ids[index] ?? "") })}
            options={ruleSets.map((name) => [name, tell({ key: `ui.rules.${name}`, facts: { name } })])}
            value={table.rules}
            onChange={(rules) => onChange(changed(tables, index, { rules }))}
          />
          {index > 0 && (
            <TextField
              label={say("ui.rate.label", {
                currency: editionOf(table)?.currency,
                first: editionOf(tables[0])?.currency,
              })}
              placeholder={say("ui.setUp.fairRate")}
              value={rates[ids[index] ?? ""] ?? ""}
              onChange={(rate) => onRate(ids[index] ?? "", rate)}
            />
          )}
        </div>
      ))}
    </>
  );
}
