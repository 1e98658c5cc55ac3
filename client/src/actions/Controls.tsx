import type { ComponentType } from "preact";
import { ProposeForm } from "../ballots/ProposeForm";
import { VoteButton } from "../ballots/VoteButton";
import type { Key } from "../i18n/translator";
import { useTranslator } from "../i18n/translator";
import { JoinControl } from "../join/JoinControl";
import { BidForm } from "../moves/BidForm";
import { ChoiceButton } from "../moves/ChoiceButton";
import { ClaimButton } from "../moves/ClaimButton";
import { DepartureButton } from "../moves/DepartureButton";
import { ThrowControl } from "../moves/ThrowControl";
import { AnthemForm } from "../passport/AnthemForm";
import { ResignForm } from "../player/ResignForm";
import { useRoom } from "../room/context";
import { AcceptButton, RejectButton } from "../trade/answerButtons";
import { ExchangeForm } from "../wallet/ExchangeForm";
import { needsOnlyExchange } from "../wallet/topUp";
import { lazily } from "../widgets/lazily";
import { ActionButton } from "./ActionButton";
import { ActionForm } from "./ActionForm";
import { factsOf, identity, type ControlProps, type Offered } from "./offered";
import type { Kind } from "./places";

function MainButton({ action }: ControlProps) {
  return <ActionButton action={action} tone="main" />;
}

function confirmed(warning: Key): ComponentType<ControlProps> {
  return function Confirmed({ action }) {
    return (
      <ActionForm action={action} warning={useTranslator().tell(warning, { country: action.country })} />
    );
  };
}

/** One tap, unless the table's rules give a warning to read first. */
function WarnedButton({ action }: ControlProps) {
  const { knows, say } = useTranslator();
  const key = `ui.warn.${action.kind}`;
  if (!knows(key, action.country)) return <ActionButton action={action} />;
  return <ActionForm action={action} warning={say({ key, facts: factsOf(action) })} />;
}

function WhereaboutsButton({ action }: ControlProps) {
  const isRemote = useRoom().player(action.player)?.remote;
  const label = useTranslator().tell(isRemote ? "ui.do.playRemotely.present" : "ui.do.playRemotely");
  return <ActionButton action={action}>{label}</ActionButton>;
}

function WhyNot({ action: { kind, whyNot } }: ControlProps) {
  const { say } = useTranslator();
  const variant = useRoom().world.market ? ".market" : "";
  return (
    <p class="why-not">
      <b>{say({ key: `ui.cannot.${kind}${variant}` })}</b> {whyNot && say(whyNot)}
    </p>
  );
}

/** How a player gives each kind of command. Any other is a plain button. */
const CONTROLS: Partial<Record<Kind, ComponentType<ControlProps>>> = {
  throwDice: ThrowControl,
  buy: MainButton,
  bid: BidForm,
  claimRent: ClaimButton,
  stay: MainButton,
  travel: DepartureButton,
  build: WarnedButton,
  sell: WarnedButton,
  mortgage: WarnedButton,
  unmortgage: WarnedButton,
  exchange: ExchangeForm,
  settle: confirmed("ui.warn.settle"),
  choose: ChoiceButton,

  join: JoinControl,
  signPassport: lazily(() => import("../passport/SigningForm")),
  acceptOffer: AcceptButton,
  rejectOffer: RejectButton,
  sing: MainButton,
  propose: ProposeForm,
  vote: VoteButton,
  resign: ResignForm,
  rejoin: MainButton,
  takeSeatBack: MainButton,
  comeBack: MainButton,
  playRemotely: WhereaboutsButton,

  validatePassport: MainButton,
  hearAnthem: MainButton,
  chooseAnthem: AnthemForm,
};

interface Props {
  actions: Offered[];
  /** In place of the usual control. A facilitator's forms are given here, so that a phone does not load them. */
  form?: ComponentType<ControlProps>;
  stacked?: boolean;
}

export function Controls({ actions, form, stacked }: Props) {
  const room = useRoom();
  if (actions.length === 0) return null;
  return (
    <div class={stacked ? "stack" : "controls"}>
      {actions.map((action) => {
        const isBarred = action.whyNot && !needsOnlyExchange(action, room);
        const Control = isBarred ? WhyNot : (form ?? CONTROLS[action.kind] ?? ActionButton);
        return <Control key={identity(action)} action={action} />;
      })}
    </div>
  );
}
