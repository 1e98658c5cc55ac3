import tick from "icon:check-bold";
import { Icon } from "../design/Icon";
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
import { RelayChoice } from "./relay/RelayChoice";
import "./setup.css";
import { useLookingAgain } from "./useLookingAgain";

const LOOK_AGAIN_MS = 3_000;
const REMEDIES = [
  "same",
  "data",
  "address",
  "firewall",
  "relay",
  "hotspot",
  "elsewhere",
  "projector",
] as const;
const REMOTE_REMEDIES = ["public", "projector"] as const;

/** Whether phones can reach the host, and what to do if they cannot. */
export function WifiCheck() {
  const { joinUrl } = useRoom().viewer;
  const { tell } = useTranslator();
  const [check, refresh] = useHttpQuery(lobby.checkNetwork, joinUrl);
  useLookingAgain(refresh, LOOK_AGAIN_MS);
  const isRemote = check?.fixedBy === "public_url" || check?.fixedBy === "relay";

  return (
    <Card title={tell("ui.wifi.title")} aside={<Button onClick={refresh}>{tell("ui.wifi.again")}</Button>}>
      {check && (
        <>
          <Verdict check={check} />
          <Addresses check={check} onChosen={refresh} />
          <RelayChoice />
          <Fold title={tell("ui.wifi.remedies")}>
            <ol class="remedies">
              {(isRemote ? REMOTE_REMEDIES : REMEDIES).map((remedy) => (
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

function Verdict({ check }: { check: CheckNetworkResponse }) {
  const { devices, devicesWithoutSocket: stuck, reachable, fixedBy, localName, url } = check;
  const { tell } = useTranslator();
  const trouble = fixedBy === "bind" ? "ui.wifi.loopback" : "ui.wifi.noNetwork";
  const offersName = localName !== "" && new URL(url).hostname !== localName;
  const remedy = fixedBy === "public_url" || fixedBy === "relay" ? "filter" : offersName ? "name" : "relay";
  return (
    <div role="status">
      {devices > 0 && (
        <p class="got-through">
          <Icon path={tick} /> {tell("ui.wifi.through", { count: devices })}
        </p>
      )}
      {stuck > 0 && (
        <p class="warning">
          {tell("ui.wifi.noSocket", { count: stuck })} {tell(`ui.wifi.socket.${remedy}`, { name: localName })}
        </p>
      )}
      {!reachable && <p class="warning">{tell(trouble)}</p>}
      {reachable && devices + stuck === 0 && <p class="note">{tell("ui.wifi.waiting")}</p>}
    </div>
  );
}

function Addresses({ check, onChosen }: { check: CheckNetworkResponse; onChosen: () => void }) {
  const { tell, say } = useTranslator();
  const { run, refusal } = useHttpRequest();
  if (check.interfaces.length === 0) return <p class="faint">{tell("ui.wifi.fixed", { url: check.url })}</p>;
  const choice = (address: string, isChosen: boolean, name: string, remark: string) => (
    <label class="check" key={`${name} ${address}`}>
      <input
        type="radio"
        name="address"
        checked={isChosen}
        onChange={() => void run(lobby.chooseAddress, { address }).then(onChosen)}
      />
      <span>
        <b>{address}</b> {name} <small>{remark}</small>
      </span>
    </label>
  );
  const isNamed = new URL(check.url).hostname === check.localName;
  return (
    <fieldset>
      <legend>{tell("ui.wifi.addresses")}</legend>
      {check.interfaces.map(({ name, address, doubt, chosen }) =>
        choice(address, chosen, name, doubt && say({ key: `ui.wifi.doubt.${doubt}` })),
      )}
      {check.localName && choice(check.localName, isNamed, "", tell("ui.wifi.name"))}
      <RefusalAlert refusal={refusal} />
    </fieldset>
  );
}
