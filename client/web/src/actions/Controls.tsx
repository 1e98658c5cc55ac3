import type { ComponentType } from "preact";
import { VoteButton } from "../ballots/VoteButton";
import { AddCardForm, PutCardOnTopForm } from "../console/cardCorrections";
import { PlaceTokenForm, SetCashForm, SetDeedForm, SetStampsForm } from "../console/corrections";
import { EnrolForm } from "../console/EnrolForm";
import { AppointForm, SetRateForm } from "../console/government";
import { StartButton } from "../console/StartButton";
import { BidForm } from "../moves/BidForm";
import { ClaimButton } from "../moves/ClaimButton";
import { DepartureButton } from "../moves/DepartureButton";
import { ThrowControl } from "../moves/ThrowControl";
import { AnthemForm } from "../passport/AnthemForm";
import { SigningForm } from "../passport/SigningForm";
import { JoinControl } from "../player/JoinControl";
import { ResignForm } from "../player/ResignForm";
import { OfferComposer } from "../trade/OfferComposer";
import { RejectButton } from "../trade/RejectButton";
import { ExchangeForm } from "../wallet/ExchangeForm";
import type { Key } from "../words/catalogue";
import { useWords } from "../words/words";
import { ActionButton } from "./ActionButton";
import { ActionForm } from "./ActionForm";
import { identity, type ControlProps, type Offered } from "./offered";
import type { Kind } from "./places";

function MainButton({ action }: ControlProps) {
  return <ActionButton action={action} tone="main" />;
}

function confirmed(warning: Key): ComponentType<ControlProps> {
  return function Confirmed({ action }) {
    return <ActionForm action={action} warning={useWords().say(warning, { country: action.country })} />;
  };
}

/** How each kind of command is given. A new kind does not compile until it has a control. */
const CONTROLS: Record<Kind, ComponentType<ControlProps>> = {
  throwDice: ThrowControl,
  buy: MainButton,
  decline: ActionButton,
  bid: BidForm,
  passBid: ActionButton,
  claimRent: ClaimButton,
  stay: MainButton,
  travel: DepartureButton,
  playReturnCard: ActionButton,
  payFine: ActionButton,
  playJailCard: ActionButton,
  build: ActionButton,
  sell: ActionButton,
  mortgage: ActionButton,
  unmortgage: ActionButton,
  exchange: ExchangeForm,
  settle: confirmed("ui.warn.settle"),
  choose: ActionButton,

  join: JoinControl,
  signPassport: SigningForm,
  makeOffer: OfferComposer,
  acceptOffer: MainButton,
  rejectOffer: RejectButton,
  sing: MainButton,
  propose: confirmed("ui.warn.propose"),
  vote: VoteButton,
  resign: ResignForm,
  rejoin: MainButton,

  validatePassport: MainButton,
  hearAnthem: MainButton,
  chooseAnthem: AnthemForm,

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

export function Controls({ actions, stacked }: { actions: Offered[]; stacked?: boolean }) {
  if (actions.length === 0) return null;
  return (
    <div class={stacked ? "stack" : "controls"}>
      {actions.map((action) => {
        const Control = CONTROLS[action.kind];
        return <Control key={identity(action)} action={action} />;
      })}
    </div>
  );
}
