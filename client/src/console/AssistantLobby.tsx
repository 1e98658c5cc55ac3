import { Invitation } from "../gathering/Invitation";
import { Requests } from "../passport/Requests";
import { useRoom } from "../room/context";
import { Seating } from "../roster/Seating";
import { Waiting } from "./access/Waiting";
import { ApprovalDesk } from "./ApprovalDesk";

/** Before the start an assistant helps people in. The set-up and the start are the facilitator's. */
export function AssistantLobby() {
  return (
    <main class="page stack">
      <Waiting />
      <ApprovalDesk />
      <Requests actions={useRoom().offered({ place: "request" })} />
      <Seating />
      <Invitation />
    </main>
  );
}
