import { useState } from "preact/hooks";
import { labelOf } from "../actions/ActionButton";
import { Controls } from "../actions/Controls";
import { identity, type Offered } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { Picker } from "../widgets/pickers";

/** One of many squares, from a list. A tap on the board offers the same. */
export function SquareChoice({ choices }: { choices: Offered[] }) {
  const words = useWords();
  const [picked, setPicked] = useState("");
  return (
    <>
      <Picker
        label={words.say("ui.choice.square")}
        options={choices.map((choice) => [identity(choice), labelOf(choice, words)])}
        value={picked}
        onChange={setPicked}
      />
      <Controls actions={choices.filter((choice) => identity(choice) === picked)} />
    </>
  );
}
