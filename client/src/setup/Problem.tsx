import type { Sentence } from "../gen/protos/game_pb";
import { useWords } from "../i18n/translator";

/** A desk's refusal, beside what caused it. */
export function Problem({ refusal }: { refusal: Sentence | undefined }) {
  const { tell } = useWords();
  return refusal ? (
    <p class="warning" role="alert">
      {tell(refusal)}
    </p>
  ) : null;
}
