import { createContext, type ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { VoteButton } from "../ballots/VoteButton";
import { BidForm } from "../moves/BidForm";
import { ChoiceButton } from "../moves/ChoiceButton";
import { ClaimButton } from "../moves/ClaimButton";
import { DepartureButton } from "../moves/DepartureButton";
import { ThrowControl } from "../moves/ThrowControl";
import { AnthemForm } from "../passport/AnthemForm";
import { JoinControl } from "../player/JoinControl";
import { ResignForm } from "../player/ResignForm";
import { useRoom } from "../room/context";
import { RejectButton } from "../trade/RejectButton";
import { ExchangeForm } from "../wallet/ExchangeForm";
import { needsOnlyExchange } from "../wallet/topUp";
import { lazily } from "../widgets/lazily";
import type { Key } from "../i18n/translator";
import { useWords } from "../i18n/translator";
import { ActionButton } from "./ActionButton";
import { ActionForm } from "./ActionForm";
import { factsOf, identity, type ControlProps, type Offered } from "./offered";
import type { Kind } from "./places";

export function MainButton({ action }: ControlProps) {
  return <ActionButton action={action} tone="main" />;
}

export function confirmed(warning: Key): ComponentType<ControlProps> {
  return function Confirmed({ action }) {
    return <ActionForm action={action} warning={useWords().say(warning, { country: action.country })} />;
  };
}

/** One tap, unless the table's rules give a warning to read first. */
function Careful({ action }: ControlProps) {
  const { knows, tell } = useWords();
  const key = `ui.warn.${action.kind}`;
  if (!knows(key, action.country)) return <ActionButton action={action} />;
  return <ActionForm action={action} warning={tell({ key, facts: factsOf(action) })} />;
}

function WhyNot({ action: { kind, whyNot } }: ControlProps) {
  const { tell } = useWords();
  return (
    <p class="why-not">
      <b>{tell({ key: `ui.cannot.${kind}` })}</b> {whyNot && tell(whyNot)}
    </p>
  );
}

export type ControlsByKind = Partial<Record<Kind, ComponentType<ControlProps>>>;

/** The controls that only one screen has, so that a phone does not load them. */
export const MoreControls = createContext<ControlsByKind>({});

/** How each kind of command is given. Any other is a plain button. */
const CONTROLS: ControlsByKind = {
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
  build: Careful,
  sell: Careful,
  mortgage: Careful,
  unmortgage: Careful,
  exchange: ExchangeForm,
  settle: confirmed("ui.warn.settle"),
  choose: ChoiceButton,

  join: JoinControl,
  signPassport: lazily(() => import("../passport/SigningForm")),
  makeOffer: lazily(() => import("../trade/OfferComposer")),
  acceptOffer: MainButton,
  rejectOffer: RejectButton,
  sing: MainButton,
  propose: confirmed("ui.warn.propose"),
  vote: VoteButton,
  resign: ResignForm,
  rejoin: MainButton,
  takeSeatBack: MainButton,

  validatePassport: MainButton,
  hearAnthem: MainButton,
  chooseAnthem: AnthemForm,
};

export function Controls({ actions, stacked }: { actions: Offered[]; stacked?: boolean }) {
  const more = useContext(MoreControls);
  const room = useRoom();
  if (actions.length === 0) return null;
  return (
    <div class={stacked ? "stack" : "controls"}>
      {actions.map((action) => {
        const isBarred = action.whyNot && !needsOnlyExchange(action, room);
        const Control = isBarred ? WhyNot : (more[action.kind] ?? CONTROLS[action.kind] ?? ActionButton);
        return <Control key={identity(action)} action={action} />;
      })}
    </div>
  );
}
