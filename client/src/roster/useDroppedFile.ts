import { useState } from "preact/hooks";
import { useWindowEvent } from "../widgets/useWindowEvent";

/** Takes a file dropped anywhere, since a near miss would open it in place of the page. True while one hovers. */
export function useDroppedFile(onDrop: (file: File | undefined) => void): boolean {
  const [hovering, setHovering] = useState(false);

  function follow(drag: DragEvent) {
    if (!drag.dataTransfer?.types.includes("Files")) return;
    drag.preventDefault();
    setHovering(drag.type === "dragover");
    if (drag.type === "drop") onDrop(drag.dataTransfer.files[0]);
  }
  useWindowEvent("dragover", follow);
  useWindowEvent("dragleave", follow);
  useWindowEvent("drop", follow);

  return hovering;
}
