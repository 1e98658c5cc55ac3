import type { Sentence } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";

/** A refusal from the HTTP API, beside what caused it. */
export function RefusalAlert({ refusal }: { refusal: Sentence | undefined }) {
  const { say } = useTranslator();
  return refusal ? (
    <p class="warning" role="alert">
      {say(refusal)}
    </p>
  ) : null;
}
