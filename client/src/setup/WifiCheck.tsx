import { useEffect } from "preact/hooks";
import type { CheckNetworkResponse } from "../gen/protos/lobby_pb";
import { useWords } from "../i18n/translator";
import { PrintButton } from "../print/PrintButton";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card, Fold } from "../widgets/Card";
import { ItNote } from "./ItNote";
import { lobby } from "./lobbyApi";
import { Problem } from "./Problem";
import "./setup.css";
import { useErrand, useLookUp } from "./useLobby";

const LOOK_AGAIN_MS = 3_000;
const REMEDIES = ["same", "data", "address", "firewall", "hotspot", "elsewhere", "projector"] as const;
const REMOTE_REMEDIES = ["public", "projector"] as const;

/** Whether phones can reach the host, and what to do if they cannot. */
export function WifiCheck() {
  const { joinUrl } = useRoom().viewer;
  const { say } = useWords();
  const [check, refresh] = useLookUp(lobby.checkNetwork, joinUrl);

  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  return (
    <Card title={say("ui.wifi.title")} aside={<Button onClick={refresh}>{say("ui.wifi.again")}</Button>}>
      {check && (
        <>
          <Verdict check={check} />
          <Addresses check={check} onChosen={refresh} />
          <Fold title={say("ui.wifi.remedies")}>
            <ol class="remedies">
              {(check.fixedBy === "public_url" ? REMOTE_REMEDIES : REMEDIES).map((remedy) => (
                <li key={remedy}>{say(`ui.wifi.try.${remedy}`)}</li>
              ))}
            </ol>
            <div class="controls">
              <PrintButton label={say("ui.wifi.print")}>
                <ItNote check={check} />
              </PrintButton>
            </div>
          </Fold>
        </>
      )}
    </Card>
  );
}

function Verdict({ check: { devices, reachable, fixedBy } }: { check: CheckNetworkResponse }) {
  const { say } = useWords();
  const trouble = fixedBy === "bind" ? "ui.wifi.loopback" : "ui.wifi.noNetwork";
  return (
    <div role="status">
      {devices > 0 && <p class="got-through">✓ {say("ui.wifi.through", { count: devices })}</p>}
      {!reachable && <p class="warning">{say(trouble)}</p>}
      {reachable && devices === 0 && <p class="note">{say("ui.wifi.waiting")}</p>}
    </div>
  );
}

function Addresses({ check, onChosen }: { check: CheckNetworkResponse; onChosen: () => void }) {
  const { say, tell } = useWords();
  const { run, refusal } = useErrand();
  if (check.interfaces.length === 0) return <p class="faint">{say("ui.wifi.fixed", { url: check.url })}</p>;
  return (
    <fieldset>
      <legend>{say("ui.wifi.addresses")}</legend>
      {check.interfaces.map(({ name, address, doubt, chosen }) => (
        <label class="check" key={`${name} ${address}`}>
          <input
            type="radio"
            name="address"
            checked={chosen}
            onChange={() => void run(lobby.chooseAddress, { address }).then(onChosen)}
          />
          <span>
            <b>{address}</b> {name} {doubt && <small>{tell({ key: `ui.wifi.doubt.${doubt}` })}</small>}
          </span>
        </label>
      ))}
      <Problem refusal={refusal} />
    </fieldset>
  );
}
