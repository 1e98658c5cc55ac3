import { useEffect } from "preact/hooks";
import { useHttpQuery, useHttpRequest } from "../gateway/httpHooks";
import type { CheckNetworkResponse } from "../gen/protos/lobby_pb";
import { useTranslator } from "../i18n/translator";
import { PrintButton } from "../print/PrintButton";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card, Fold } from "../widgets/Card";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { lobby } from "./lobbyApi";
import { NetworkStaffNote } from "./NetworkStaffNote";
import "./setup.css";

const LOOK_AGAIN_MS = 3_000;
const REMEDIES = ["same", "data", "address", "firewall", "hotspot", "elsewhere", "projector"] as const;
const REMOTE_REMEDIES = ["public", "projector"] as const;

/** Whether phones can reach the host, and what to do if they cannot. */
export function WifiCheck() {
  const { joinUrl } = useRoom().viewer;
  const { tell } = useTranslator();
  const [check, refresh] = useHttpQuery(lobby.checkNetwork, joinUrl);

  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [refresh]);

  return (
    <Card title={tell("ui.wifi.title")} aside={<Button onClick={refresh}>{tell("ui.wifi.again")}</Button>}>
      {check && (
        <>
          <Verdict check={check} />
          <Addresses check={check} onChosen={refresh} />
          <Fold title={tell("ui.wifi.remedies")}>
            <ol class="remedies">
              {(check.fixedBy === "public_url" ? REMOTE_REMEDIES : REMEDIES).map((remedy) => (
                <li key={remedy}>{tell(`ui.wifi.try.${remedy}`)}</li>
              ))}
            </ol>
            <div class="controls">
              <PrintButton label={tell("ui.wifi.print")}>
                <NetworkStaffNote check={check} />
              </PrintButton>
            </div>
          </Fold>
        </>
      )}
    </Card>
  );
}

function Verdict({ check: { devices, reachable, fixedBy } }: { check: CheckNetworkResponse }) {
  const { tell } = useTranslator();
  const trouble = fixedBy === "bind" ? "ui.wifi.loopback" : "ui.wifi.noNetwork";
  return (
    <div role="status">
      {devices > 0 && <p class="got-through">✓ {tell("ui.wifi.through", { count: devices })}</p>}
      {!reachable && <p class="warning">{tell(trouble)}</p>}
      {reachable && devices === 0 && <p class="note">{tell("ui.wifi.waiting")}</p>}
    </div>
  );
}

function Addresses({ check, onChosen }: { check: CheckNetworkResponse; onChosen: () => void }) {
  const { tell, say } = useTranslator();
  const { run, refusal } = useHttpRequest();
  if (check.interfaces.length === 0) return <p class="faint">{tell("ui.wifi.fixed", { url: check.url })}</p>;
  return (
    <fieldset>
      <legend>{tell("ui.wifi.addresses")}</legend>
      {check.interfaces.map(({ name, address, doubt, chosen }) => (
        <label class="check" key={`${name} ${address}`}>
          <input
            type="radio"
            name="address"
            checked={chosen}
            onChange={() => void run(lobby.chooseAddress, { address }).then(onChosen)}
          />
          <span>
            <b>{address}</b> {name} {doubt && <small>{say({ key: `ui.wifi.doubt.${doubt}` })}</small>}
          </span>
        </label>
      ))}
      <RefusalAlert refusal={refusal} />
    </fieldset>
  );
}
