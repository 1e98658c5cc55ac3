import type { Remark } from "../gen/protos/roster_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { columnsOf, withRole, withRows, type Choices, type Role } from "./choices";
import type { ChoosingProps } from "./RosterGrid";

/** The sentences are written to follow a file's name in a terminal, or a row's number here. */
export function useRemark(): (remark: Remark) => string {
  const { tell, say } = useTranslator();
  return ({ row, sentence }) => {
    const remark = sentence ? say(sentence) : "";
    return row ? tell("roster.atRow", { row, remark }) : remark.charAt(0).toUpperCase() + remark.slice(1);
  };
}

/** Why nobody can be enrolled yet, with a button for each likely answer. The grid can give any other. */
export function Question({ problem, reading, choices, onChoose }: ChoosingProps & { problem: Remark }) {
  const { tell } = useTranslator();
  const remarked = useRemark();
  const columns = columnsOf(choices, reading.columns);
  const count = problem.rows.length;

  function answers(): [label: string, answer: Choices][] {
    const marked: Choices = { ...choices, columns };
    const confirm = reading.rows.length ? [[tell("roster.confirm"), marked] as [string, Choices]] : [];
    const skip: [string, Choices] = [tell("roster.skip", { count }), withRows(choices, problem.rows, false)];
    const facts = problem.sentence?.facts ?? {};
    const column = Number(facts.number);
    const chosenAs = (role: Role) => ({
      ...marked,
      columns: withRole(columns, column, role),
      isTableChosen: true,
    });
    switch (problem.sentence?.key.replace("roster.problem.", "")) {
      case "accents":
        return [
          [facts.rival ?? "", { ...choices, encoding: facts.other }],
          [facts.word ?? "", { ...choices, encoding: facts.encoding }],
        ];
      case "columns":
        return confirm;
      case "headings":
        return [...confirm, [tell("roster.noHeadings"), { ...choices, header: "none" }]];
      case "table":
        return [
          [tell("roster.role.table"), chosenAs("table")],
          [tell("roster.noTables"), chosenAs("detail")],
        ];
      case "doubt":
      case "several":
      case "repeat":
      case "more_cells":
        return [[tell("roster.keep", { count }), withRows(choices, problem.rows, true)], skip];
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
