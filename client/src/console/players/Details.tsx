import { Fragment } from "preact";
import { useReply } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import "./players.css";

/** What the class list says beside a name. Only the facilitator is sent any of it. */
export function Details({ player: { id, name, shortName } }: { player: PlayerView }) {
  const { tell } = useTranslator();
  const listed = useReply("showPassport", { player: id }, name)?.details ?? [];
  const details = [
    ...(shortName ? [{ heading: tell("ui.seatDesk.shortName"), value: shortName }] : []),
    ...listed,
  ];
  if (details.length === 0) return null;
  return (
    <dl class="details">
      {details.map(({ heading, value }, index) => (
        <Fragment key={index}>
          <dt>{heading}</dt>
          <dd>
            <bdi>{value}</bdi>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
