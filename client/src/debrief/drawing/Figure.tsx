import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useWords } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { Sheet } from "../../print/Sheet";
import { Button } from "../../widgets/Button";
import { useChoice } from "../choices";
import { OnWorksheetContext } from "../context";
import { FigureTable, type Cells } from "./FigureTable";

interface Props {
  title: string;
  /** How to read it, in a line. */
  reading: string;
  /** What it shows in this game. */
  finding?: string;
  controls?: ComponentChildren;
  cells: () => Cells;
  children: ComponentChildren;
}

/** What is around every chart: its words, its figures as a table, and both on paper. */
export function Figure({ title, reading, finding, controls, cells, children }: Props) {
  const { say } = useWords();
  const [asTable, setAsTable] = useChoice("figures");
  const heading = (
    <header>
      <h2>{title}</h2>
      {finding && <p class="finding">{finding}</p>}
    </header>
  );
  const caption = <p class="reading">{reading}</p>;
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
      <div class="canvas">{asTable ? <FigureTable title={title} cells={cells} /> : children}</div>
      {caption}
      <footer>
        {controls}
        <small>{say("debrief.jump")}</small>
        <Button onClick={() => setAsTable(asTable ? "" : "yes")}>
          {say(asTable ? "debrief.asChart" : "debrief.asTable")}
        </Button>
        <PrintButton label={say("debrief.printChart")}>
          <Sheet>
            <div class="debrief on-paper">
              {printed}
              <FigureTable title={title} cells={cells} />
            </div>
          </Sheet>
        </PrintButton>
      </footer>
    </section>
  );
}
