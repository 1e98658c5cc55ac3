import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { SketchPad } from "./SketchPad";

const drawing = (strokes: number[][]) => ({ strokes: strokes.map((stroke) => Uint8Array.from(stroke)) });

export default function SigningForm({ action }: ControlProps) {
  const { tell } = useTranslator();
  const [portrait, setPortrait] = useState<number[][]>([]);
  const [signature, setSignature] = useState<number[][]>([]);
  return (
    <ActionForm
      action={action}
      tone="main"
      incomplete={portrait.length === 0 || signature.length === 0}
      filling={{
        kind: { case: "signPassport", value: { portrait: drawing(portrait), signature: drawing(signature) } },
      }}
      stacked
    >
      <div class="sketch-pads">
        <SketchPad label={tell("ui.passport.portrait")} strokes={portrait} onChange={setPortrait} />
        <SketchPad label={tell("ui.passport.signature")} strokes={signature} onChange={setSignature} />
      </div>
    </ActionForm>
  );
}
