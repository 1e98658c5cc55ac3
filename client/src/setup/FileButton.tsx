import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../widgets/Button";

/** Just over what the host reads, so that it can say so without a whole video being sent. */
const LARGEST = (8 << 20) + 1;

interface Props {
  busy: boolean;
  onChosen: (file: { fileName: string; content: Uint8Array }) => void;
  children: ComponentChildren;
}

export function FileButton({ busy, onChosen, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null);

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const content = new Uint8Array(await file.slice(0, LARGEST).arrayBuffer());
    input.value = ""; // so that the same file, once corrected, can be chosen again
    onChosen({ fileName: file.name, content });
  }

  return (
    <>
      <Button busy={busy} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
      <input ref={chooser} type="file" hidden onChange={(event) => void read(event.currentTarget)} />
    </>
  );
}
