import type { ComponentType } from "preact";
import { Controls } from "../actions/Controls";
import type { ControlProps, Offered } from "../actions/offered";
import type { Kind } from "../actions/places";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";

export interface About {
  player?: string;
  country?: string;
}

/** The facilitator's command of this kind, if it is offered now. An offer that names nobody is for anybody. */
export function offerOf(room: Room, kind: Kind, about: About = {}): Offered | undefined {
  if (!room.looksAfter(about.player ?? "") || (about.country && !room.tablesRun.includes(about.country)))
    return;
  const fits = (offered: string, wanted?: string) => !offered || wanted === undefined || offered === wanted;
  const action = room
    .offered({ kind })
    .find(({ player, country }) => fits(player, about.player) && fits(country, about.country));
  return action && aimed(action, about);
}

function aimed(action: Offered, { player = action.player, country = action.country }: About): Offered {
  return { ...action, player, country, command: { ...action.command, player, country } };
}

/** The `form` for a kind of command, while that is offered. With none it is a button, labelled `ui.do.KIND`. */
export function CommandControl({
  kind,
  form,
  ...about
}: About & { kind: Kind; form?: ComponentType<ControlProps> }) {
  const action = offerOf(useRoom(), kind, about);
  return <Controls actions={action ? [action] : []} form={form} stacked />;
}
