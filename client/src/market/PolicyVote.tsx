import checkIcon from "icon:check-bold";
import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { currencyOf } from "./currencies";
import { describePolicy, POLICIES } from "./policies";

/** A citizen's say in what their pegged country does. `vote` is the one that they have cast. */
export function PolicyVote({ action, vote }: ControlProps & { vote: string | undefined }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say } = translator;
  const { country } = action;
  const { policy: inForce, policyVotes } = currencyOf(room, country) ?? {};
  const needed = Math.floor(room.nation(country).citizens.length / 2) + 1;
  return (
    <Card title={tell("market.vote")} country={country}>
      <p>{tell("market.vote.explained", { country, needed })}</p>
      <ul class="market-choices">
        {POLICIES.map((policy) => (
          <li key={policy} aria-current={policy === vote}>
            <ActionButton action={action} filling={{ kind: { case: "votePolicy", value: { policy } } }}>
              {policy === vote && <Icon path={checkIcon} />} {say({ key: `market.policy.${policy}` })}
            </ActionButton>
            <span>
              {describePolicy(policy, country, room, translator)}{" "}
              <b>
                {policy === inForce
                  ? tell("market.vote.inForce")
                  : tell("market.vote.count", { count: policyVotes?.[policy] ?? 0, needed })}
              </b>
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
