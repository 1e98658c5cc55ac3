import { createPortal, type ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../widgets/Button";
import { useWindowEvent } from "../widgets/useWindowEvent";
import "./paper.css";

interface Props {
  label: string;
  disabled?: boolean;
  /** Sheets. They exist only while printing, which waits until nothing in them is `aria-busy`. */
  children: ComponentChildren;
}

/** Some browsers never say that printing is over, so the next job puts the last one away. */
let putLastAway = () => {};

/** Opens the browser's print dialog for its children, and for nothing else on the page. */
export function PrintButton({ label, disabled, children }: Props) {
  const [job, setJob] = useState<symbol>();

  function print() {
    putLastAway();
    putLastAway = () => setJob(undefined);
    setJob(Symbol());
  }

  useWindowEvent("afterprint", () => setJob(undefined));

  return (
    <>
      <Button disabled={disabled} onClick={print}>
        {label}
      </Button>
      {job && createPortal(<Printout key={job}>{children}</Printout>, document.body)}
    </>
  );
}

function Printout({ children }: { children: ComponentChildren }) {
  const paper = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const sheets = paper.current;
    if (!sheets) return;
    const printIfReady = () => {
      if (sheets.querySelector("[aria-busy=true]")) return;
      changes.disconnect();
      const images = [...sheets.querySelectorAll("img")].map((image) => image.decode());
      // The next frame comes after the children's own effects, which may draw a chart.
      void Promise.allSettled(images).then(() => requestAnimationFrame(() => window.print()));
    };
    const changes = new MutationObserver(printIfReady);
    changes.observe(sheets, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
    printIfReady();
    return () => changes.disconnect();
  }, []);

  return (
    <div ref={paper} class="printout">
      {children}
    </div>
  );
}
