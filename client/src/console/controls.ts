import { ActionButton } from "../actions/ActionButton";
import { MainButton, type ControlsByKind } from "../actions/Controls";
import { SaleForm } from "../cardboard/SaleForm";
import { AdmitForm } from "./access/Waiting";
import { AddCardForm, PutCardOnTopForm } from "./corrections/cardForms";
import { PlaceTokenForm, SetCashForm, SetDeedForm, SetStampsForm } from "./corrections/forms";
import { EnrolForm } from "./EnrolForm";
import { AppointForm, SetRateForm } from "./government";
import { AnnounceForm, BookmarkForm } from "./Notes";
import {
  RemoveForm,
  RenameForm,
  ReopenForm,
  ReseatForm,
  SeatBackButton,
  ShutOutForm,
} from "./players/SeatControls";
import { LockButton } from "./RoomPage";
import { StartButton } from "./StartButton";

export const FACILITATOR_CONTROLS: ControlsByKind = {
  enrol: EnrolForm,
  start: StartButton,
  announce: AnnounceForm,
  setBookmark: BookmarkForm,
  lockRoom: LockButton,
  approve: MainButton,

  appoint: AppointForm,
  setRate: SetRateForm,
  callOffRevaluation: ActionButton,

  admit: AdmitForm,
  handToBot: ActionButton,
  takeSeatBack: SeatBackButton,
  reseat: ReseatForm,
  rename: RenameForm,
  remove: RemoveForm,
  revokeKey: ShutOutForm,
  reopenNames: ReopenForm,

  enterSale: SaleForm,
  placeToken: PlaceTokenForm,
  setCash: SetCashForm,
  setDeed: SetDeedForm,
  setStamps: SetStampsForm,
  putCardOnTop: PutCardOnTopForm,
  addCard: AddCardForm,
};
