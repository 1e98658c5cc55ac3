import { ActionButton } from "../../actions/ActionButton";
import { detailsOf, identity, type ControlProps, type Offered } from "../../actions/offered";
import { submit } from "../../actions/useCommand";
import { useAsk } from "../../gateway/context";
import { useTranslator } from "../../i18n/translator";
import { Anthem } from "../../passport/Anthem";
import { PortraitAndSignature } from "../../passport/PortraitAndSignature";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Fold } from "../../widgets/Card";
import { useBusy } from "../../widgets/useBusy";
import { EraseButton } from "../EraseButton";
import { useIgnored } from "../useIgnored";
import "./approvals.css";

/** What players have typed or drawn, and no shared screen shows until the facilitator has seen it. */
export function ApprovalQueue() {
  const { tell } = useTranslator();
  const { ignore, isIgnored } = useIgnored();
  const unapproved = useRoom().offered({ kind: "approve" });
  const waiting = unapproved.filter((action) => !isIgnored(identity(action)));
  const hidden = unapproved.filter((action) => isIgnored(identity(action)));
  return (
    <>
      {waiting.length > 0 && (
        <section class="card approval-queue" aria-label={tell("ui.approval.title")}>
          <header class="row">
            <h2>
              {tell("ui.approval.title")} <span class="badge">{waiting.length}</span>
            </h2>
            <ApproveAll waiting={waiting} />
          </header>
          <p>{tell("ui.approval.help")}</p>
          <ul class="approval-items">
            {waiting.map((action) => (
              <ApprovalItem
                key={identity(action)}
                action={action}
                onIgnore={() => ignore(identity(action))}
              />
            ))}
          </ul>
        </section>
      )}
      {hidden.length > 0 && (
        <Fold title={tell("ui.approval.hidden", { count: hidden.length })}>
          <ul class="approval-items">
            {hidden.map((action) => (
              <ApprovalItem key={identity(action)} action={action} />
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

function ApprovalItem({ action, onIgnore }: ControlProps & { onIgnore?: () => void }) {
  const translator = useTranslator();
  const { player, country } = action;
  const { paper = "" } = detailsOf(action);
  const title = translator.say({ key: `ui.approval.paper.${paper}`, facts: { player, country } });
  return (
    <li>
      <small>{title}</small>
      {paper === "name" && <bdi class="typed-name">{translator.player(player)}</bdi>}
      {paper === "passport" && <PortraitAndSignature player={player} />}
      {paper === "anthem" && <Anthem country={country} />}
      <div class="controls">
        <ActionButton action={action} />
        {onIgnore && <Button onClick={onIgnore}>{translator.tell("ui.approval.setAside")}</Button>}
        <EraseButton paper={paper} player={player} country={country} />
      </div>
    </li>
  );
}

/** Each approval names the revision that is shown, so what is changed meanwhile stays unapproved. */
function ApproveAll({ waiting }: { waiting: Offered[] }) {
  const ask = useAsk();
  const { tell } = useTranslator();
  const { busy, unlessBusy } = useBusy();

  async function approve() {
    for (const action of waiting) await submit(ask, action);
  }

  return (
    <Button tone="main" busy={busy} onClick={() => void unlessBusy(approve)}>
      {tell("ui.approval.all")}
    </Button>
  );
}
