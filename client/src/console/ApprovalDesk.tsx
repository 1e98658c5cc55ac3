import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { detailsOf, identity, type ControlProps, type Offered } from "../actions/offered";
import { submit } from "../actions/useCommand";
import { useAsk } from "../gateway/context";
import { useWords } from "../i18n/translator";
import { Anthem } from "../passport/Anthem";
import { Likeness } from "../passport/Likeness";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Fold } from "../widgets/Card";
import "./approval.css";
import { Erasure } from "./Erasure";
import { useSetAside } from "./useSetAside";

/** What players have typed or drawn, and no shared screen shows until the facilitator has seen it. */
export function ApprovalDesk() {
  const { say } = useWords();
  const { setAside, isSetAside } = useSetAside();
  const unapproved = useRoom().offered({ kind: "approve" });
  const waiting = unapproved.filter((action) => !isSetAside(identity(action)));
  const hidden = unapproved.filter((action) => isSetAside(identity(action)));
  return (
    <>
      {waiting.length > 0 && (
        <section class="card approval-desk" aria-label={say("ui.approval.title")}>
          <header>
            <h2>
              {say("ui.approval.title")} <span class="badge">{waiting.length}</span>
            </h2>
            <ApproveAll waiting={waiting} />
          </header>
          <p>{say("ui.approval.help")}</p>
          <ul class="papers">
            {waiting.map((action) => (
              <Paper key={identity(action)} action={action} onSetAside={() => setAside(identity(action))} />
            ))}
          </ul>
        </section>
      )}
      {hidden.length > 0 && (
        <Fold title={say("ui.approval.hidden", { count: hidden.length })}>
          <ul class="papers">
            {hidden.map((action) => (
              <Paper key={identity(action)} action={action} />
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

function Paper({ action, onSetAside }: ControlProps & { onSetAside?: () => void }) {
  const words = useWords();
  const { player, country } = action;
  const { paper = "" } = detailsOf(action);
  const title = words.tell({ key: `ui.approval.paper.${paper}`, facts: { player, country } });
  return (
    <li>
      <small>{title}</small>
      {paper === "name" && <bdi class="typed-name">{words.player(player)}</bdi>}
      {paper === "passport" && <Likeness player={player} />}
      {paper === "anthem" && <Anthem country={country} />}
      <div class="controls">
        <ActionButton action={action} />
        {onSetAside && <Button onClick={onSetAside}>{words.say("ui.approval.setAside")}</Button>}
        <Erasure paper={paper} player={player} country={country} />
      </div>
    </li>
  );
}

/** Each approval names the revision on the desk, so what is changed meanwhile stays unapproved. */
function ApproveAll({ waiting }: { waiting: Offered[] }) {
  const ask = useAsk();
  const { say } = useWords();
  const [busy, setBusy] = useState(false);

  async function approve() {
    if (busy) return;
    setBusy(true);
    for (const action of waiting) await submit(ask, action);
    setBusy(false);
  }

  return (
    <Button tone="main" busy={busy} onClick={() => void approve()}>
      {say("ui.approval.all")}
    </Button>
  );
}
