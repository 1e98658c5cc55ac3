import { ActionButton } from "../actions/ActionButton";
import { confirmed, MainButton, type ControlsByKind } from "../actions/Controls";
import { AddCardForm, PutCardOnTopForm } from "./cardCorrections";
import { PlaceTokenForm, SetCashForm, SetDeedForm, SetStampsForm } from "./corrections";
import { EnrolForm } from "./EnrolForm";
import { AppointForm, SetRateForm } from "./government";
import { StartButton } from "./StartButton";

export const FACILITATOR_CONTROLS: ControlsByKind = {
  enrol: EnrolForm,
  start: StartButton,
  pause: ActionButton,
  resume: MainButton,
  ringBell: confirmed("ui.warn.ringBell"),
  admit: MainButton,
  appoint: AppointForm,
  setRate: SetRateForm,
  callBallot: ActionButton,
  setStamps: SetStampsForm,
  approve: MainButton,

  placeToken: PlaceTokenForm,
  setCash: SetCashForm,
  setDeed: SetDeedForm,
  putCardOnTop: PutCardOnTopForm,
  addCard: AddCardForm,
  undo: confirmed("ui.warn.undo"),
};
