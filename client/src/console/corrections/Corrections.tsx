import type { Kind } from "../../actions/places";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import { useWords } from "../../i18n/translator";
import { Control, offerOf, type About } from "../offers";

/** A folded form for each of these corrections that is offered. */
export function Corrections({ kinds, ...about }: About & { kinds: readonly Kind[] }) {
  const room = useRoom();
  const { tell } = useWords();
  return (
    <>
      {kinds
        .filter((kind) => offerOf(room, kind, about))
        .map((kind) => (
          <Fold key={kind} title={tell({ key: `ui.correct.${kind}` })}>
            <Control kind={kind} {...about} />
          </Fold>
        ))}
    </>
  );
}
