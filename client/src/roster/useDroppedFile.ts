import { useEffect, useState } from "preact/hooks";

/** Takes a file dropped anywhere, since a near miss would open it in place of the page. True while one hovers. */
export function useDroppedFile(onDrop: (file: File | undefined) => void): boolean {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    function follow(drag: DragEvent) {
      if (!drag.dataTransfer?.types.includes("Files")) return;
      drag.preventDefault();
      setHovering(drag.type === "dragover");
      if (drag.type === "drop") onDrop(drag.dataTransfer.files[0]);
    }
    const kinds = ["dragover", "dragleave", "drop"] as const;
    kinds.forEach((kind) => window.addEventListener(kind, follow));
    return () => kinds.forEach((kind) => window.removeEventListener(kind, follow));
  }, [onDrop]);

  return hovering;
}
