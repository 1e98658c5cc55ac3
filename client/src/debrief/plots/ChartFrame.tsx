import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useTranslator } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { Sheet } from "../../print/Sheet";
import { Button } from "../../widgets/Button";
import { useChoice } from "../choices";
import { OnWorksheetContext } from "../context";
import { DataTable, type Cells } from "./DataTable";

interface Props {
  title: string;
  /** How to read it, in a line. */
  reading: string;
  /** What it shows in this game. */
  finding?: string;
  controls?: ComponentChildren;
  cells: () => Cells;
  /** How to read the table, if its headings do not say all. */
  cellsReading?: string | undefined;
  /** No click on it leads to the replay. */
  still?: boolean;
  children: ComponentChildren;
}

/** What is around every chart: its titles, its figures as a table, and both on paper. */
export function ChartFrame(props: Props) {
  const { title, reading, finding, controls, cells, cellsReading, still, children } = props;
  const { tell } = useTranslator();
  const [asTable, setAsTable] = useChoice("figures");
  const heading = (
    <header>
      <h2>{title}</h2>
      {finding && <p class="finding">{finding}</p>}
    </header>
  );
  const caption = <p class="reading">{reading}</p>;
  const cellsCaption = cellsReading ? <p class="reading">{cellsReading}</p> : undefined;
  const printed = (
    <section class="figure">
      {heading}
      {children}
      {caption}
    </section>
  );
  if (useContext(OnWorksheetContext)) return printed;

  return (
    <section class="figure" aria-label={title}>
      {heading}
      <div class="canvas">{asTable ? <DataTable title={title} cells={cells} /> : children}</div>
      {asTable && cellsCaption ? cellsCaption : caption}
      <footer class="row">
        {controls}
        <small>{!still && tell("debrief.jump")}</small>
        <Button onClick={() => setAsTable(asTable ? "" : "yes")}>
          {tell(asTable ? "debrief.asChart" : "debrief.asTable")}
        </Button>
        <PrintButton label={tell("debrief.printChart")}>
          <Sheet>
            <div class="debrief on-paper">
              {printed}
              <DataTable title={title} cells={cells} />
              {cellsCaption}
            </div>
          </Sheet>
        </PrintButton>
      </footer>
    </section>
  );
}
