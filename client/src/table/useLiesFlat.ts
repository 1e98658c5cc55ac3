import { useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceStorage";

/** A table's own screen lies in its middle, and the one for every table stands up, until somebody says otherwise. */
export function useLiesFlat() {
  const isOwn = useRoom().viewer.country !== "";
  const memory = isOwn ? "flat.table" : "flat.everyTable";
  const [chosen, setChosen] = useState(() => recall(memory));

  function setFlat(flat: boolean) {
    remember(memory, String(flat));
    setChosen(String(flat));
  }

  return [chosen ? chosen === "true" : isOwn, setFlat] as const;
}
