import type { CheckNetworkResponse } from "../gen/protos/lobby_pb";
import { useWords } from "../i18n/translator";
import { Sheet } from "../print/Sheet";

/** What a school's network staff need to know. It holds neither a key nor the room code. */
export function ItNote({ check }: { check: CheckNetworkResponse }) {
  const { say } = useWords();
  const { hostname, port, protocol } = new URL(check.url);
  const facts = { url: check.url, host: hostname, port: port || (protocol === "https:" ? "443" : "80") };
  const isRemote = check.fixedBy === "public_url";
  const needs = isRemote ? (["reach"] as const) : (["reach", "isolation", "firewall", "lease"] as const);
  return (
    <Sheet class="it-note">
      <h1>{say("ui.it.title")}</h1>
      <p>{say("ui.it.what", facts)}</p>
      <h2>{say("ui.it.needs")}</h2>
      <ol class="remedies">
        {needs.map((need) => (
          <li key={need}>{say(`ui.it.need.${need}`, facts)}</li>
        ))}
      </ol>
      <h2>{say("ui.it.data")}</h2>
      <p>{say("ui.it.data.text")}</p>
      <h2>{say("ui.it.test")}</h2>
      <p>{say("ui.it.test.text", facts)}</p>
      {!isRemote && <p>{say("ui.it.otherwise")}</p>}
    </Sheet>
  );
}
