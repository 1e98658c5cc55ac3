import { Controls } from "../actions/Controls";
import { detailsOf, identity, type Offered } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { Card } from "../widgets/Card";
import { Anthem } from "./Anthem";
import { PortraitAndSignature } from "./PortraitAndSignature";

/** People who wait for an officer or the facilitator: to be validated or heard. */
export function Requests({ actions }: { actions: Offered[] }) {
  const { tell } = useTranslator();
  if (actions.length === 0) return null;
  return (
    <Card title={tell("ui.requests")}>
      <ul class="requests">
        {actions.map((action) => {
          const { holder } = detailsOf(action);
          return (
            <li key={identity(action)}>
              {holder && <PortraitAndSignature player={holder} />}
              {action.kind === "hearAnthem" && <Anthem country={action.country} />}
              <Controls actions={[action]} />
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
