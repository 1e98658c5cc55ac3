import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import { CommandControl, offerOf, type About } from "../CommandControl";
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
  const { say } = useTranslator();
  return kinds
    .filter((kind) => offerOf(room, kind, about))
    .map((kind) => (
      <Fold key={kind} title={say({ key: `ui.correct.${kind}` })}>
        <CommandControl kind={kind} form={FORMS[kind]} {...about} />
      </Fold>
    ));
}
