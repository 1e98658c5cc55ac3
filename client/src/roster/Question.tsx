import type { Remark } from "../gen/protos/roster_pb";
import { useWords } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { columnsOf, withRole, withRows, type Choices } from "./choices";
import type { ChoosingProps } from "./RosterGrid";

/** The sentences are written to follow a file's name in a terminal, or a row's number here. */
export function useRemark(): (remark: Remark) => string {
  const { say, tell } = useWords();
  return ({ row, sentence }) => {
    const remark = sentence ? tell(sentence) : "";
    return row ? say("roster.atRow", { row, remark }) : remark.charAt(0).toUpperCase() + remark.slice(1);
  };
}

/** Why nobody can be enrolled yet, with a button for each likely answer. The grid can give any other. */
export function Question({ problem, reading, choices, onChoose }: ChoosingProps & { problem: Remark }) {
  const { say } = useWords();
  const remarked = useRemark();
  const columns = columnsOf(choices, reading.columns);
  const count = problem.rows.length;

  function answers(): [label: string, answer: Choices][] {
    const marked: Choices = { ...choices, columns };
    const confirm = reading.rows.length ? [[say("roster.confirm"), marked] as [string, Choices]] : [];
    const skip: [string, Choices] = [say("roster.skip", { count }), withRows(choices, problem.rows, false)];
    const column = Number(problem.sentence?.facts.number);
    switch (problem.sentence?.key.replace("roster.problem.", "")) {
      case "columns":
        return confirm;
      case "headings":
        return [...confirm, [say("roster.noHeadings"), { ...choices, header: "none" }]];
      case "table":
        return [
          [
            say("roster.role.table"),
            { ...marked, columns: withRole(columns, column, "table"), isTableChosen: true },
          ],
          [
            say("roster.noTables"),
            { ...marked, columns: withRole(columns, column, "detail"), isTableChosen: true },
          ],
        ];
      case "doubt":
      case "several":
      case "repeat":
      case "more_cells":
        return [[say("roster.keep", { count }), withRows(choices, problem.rows, true)], skip];
      default:
        return count && reading.grid.length ? [skip] : [];
    }
  }

  return (
    <div class="warning">
      <p role="alert">{remarked(problem)}</p>
      {answers().map(([label, answer]) => (
        <Button key={label} onClick={() => onChoose(answer)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
