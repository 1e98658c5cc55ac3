import { useState } from "preact/hooks";
import { labelOf } from "../actions/ActionButton";
import { Controls } from "../actions/Controls";
import { identity, type Offered } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { Picker } from "../widgets/pickers";

/** One of many squares, from a list. A tap on the board offers the same. */
export function SquareChoice({ choices }: { choices: Offered[] }) {
  const translator = useTranslator();
  const [picked, setPicked] = useState("");
  return (
    <>
      <Picker
        label={translator.tell("ui.choice.square")}
        options={choices.map((choice) => [identity(choice), labelOf(choice, translator)])}
        value={picked}
        onChange={setPicked}
      />
      <Controls actions={choices.filter((choice) => identity(choice) === picked)} />
    </>
  );
}
