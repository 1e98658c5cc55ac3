import noIcon from "icon:thumbs-down-fill";
import yesIcon from "icon:thumbs-up-fill";
import { Icon } from "../design/Icon";
import { useRoom } from "../room/context";
import { tallyOf } from "./silence";
import "./ballots.css";

/** A ballot's votes as a bar that fills from both ends. The words beside it say the same. */
export function TallyBar({ country }: { country: string }) {
  const { yes, no, silent } = tallyOf(useRoom(), country);
  return (
    <span class="tally-bar" aria-hidden="true">
      <b class="ayes" style={{ flexGrow: yes }}>
        <Icon path={yesIcon} /> {yes}
      </b>
      <i style={{ flexGrow: silent }} />
      <b class="noes" style={{ flexGrow: no }}>
        {no} <Icon path={noIcon} />
      </b>
    </span>
  );
}
