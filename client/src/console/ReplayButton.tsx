import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { KeyContext } from "../gateway/httpApi";
import { Button, type Tone } from "../widgets/Button";

interface Props {
  /** Where the replay opens, such as `face=debrief` or `bookmark=12`. */
  at?: string;
  tone?: Tone;
  children: ComponentChildren;
}

/** Opens the replay in a new tab. Not a link: pointing at one would show the facilitator's key to the class. */
export function ReplayButton({ at, tone, children }: Props) {
  const url = `/replay${at ? `?${at}` : ""}#${useContext(KeyContext)}`;
  return (
    <Button tone={tone} onClick={() => void open(url, "_blank", "noreferrer")}>
      {children}
    </Button>
  );
}
