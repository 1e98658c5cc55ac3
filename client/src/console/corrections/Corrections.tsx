import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import { Control, offerOf, type About } from "../offers";
import { AddCardForm, PutCardOnTopForm } from "./cardForms";
import { PlaceTokenForm, SetCashForm, SetDeedForm, SetStampsForm } from "./forms";

const FORMS = {
  setCash: SetCashForm,
  placeToken: PlaceTokenForm,
  setDeed: SetDeedForm,
  setStamps: SetStampsForm,
  addCard: AddCardForm,
  putCardOnTop: PutCardOnTopForm,
};

type Correction = keyof typeof FORMS;
const ALL = Object.keys(FORMS) as Correction[];

/** A folded form for each of these corrections that is offered. */
export function Corrections({ kinds = ALL, ...about }: About & { kinds?: Correction[] }) {
  const room = useRoom();
  const { tell } = useWords();
  return (
    <>
      {kinds
        .filter((kind) => offerOf(room, kind, about))
        .map((kind) => (
          <Fold key={kind} title={tell({ key: `ui.correct.${kind}` })}>
            <Control kind={kind} form={FORMS[kind]} {...about} />
          </Fold>
        ))}
    </>
  );
}
