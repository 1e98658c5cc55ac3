import { useContext } from "preact/hooks";
import type { CreditLine, ReadCreditResponse } from "../gen/protos/credit_pb";
import { byName } from "../i18n/byName";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { minutesAndSeconds } from "../room/time";

const COUNTS = ["ownMoves", "deadlineMoves", "botMoves", "questionsAnswered"] as const;

export function CreditTable({ credit, games }: { credit: ReadCreditResponse; games: Map<string, string> }) {
  const { tell } = useTranslator();
  const { numbers } = useContext(CatalogueContext);

  function came({ cameMs, late }: CreditLine) {
    if (cameMs === undefined) return <b class="absent">{tell("credit.came.never")}</b>;
    const time = minutesAndSeconds(Number(cameMs / 1000n));
    return cameMs === 0n
      ? tell("credit.came.start")
      : tell(late ? "credit.came.late" : "credit.came.at", { time });
  }

  return (
    <div class="credit-table" role="group" aria-label={tell("credit.people")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{tell("credit.column.name")}</th>
            <th scope="col">{tell("credit.column.came")}</th>
            {COUNTS.map((count) => (
              <th key={count} scope="col" class="amount">
                {tell(`credit.column.${count}`)}
              </th>
            ))}
            <th scope="col" class="amount">
              {tell("credit.column.points", { most: credit.mostPoints })}
            </th>
          </tr>
        </thead>
        <tbody>
          {byName(credit.lines, ({ name }) => name).map((line, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{line.name}</bdi>
                <small>{[line.listId, games.get(line.game)].filter(Boolean).join(" · ")}</small>
              </th>
              <td>{came(line)}</td>
              {COUNTS.map((count) => (
                <td key={count} class="amount">
                  {line[count]}
                </td>
              ))}
              <td class="amount">
                <b>{numbers.format(line.points)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
