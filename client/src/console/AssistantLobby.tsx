import { Invitation } from "../lobby/Invitation";
import { Requests } from "../passport/Requests";
import { useRoom } from "../room/context";
import { Seating } from "../roster/Seating";
import { WaitingPlayers } from "./access/WaitingPlayers";
import { ApprovalQueue } from "./approvals/ApprovalQueue";

/** Before the start an assistant helps people in. The set-up and the start are the facilitator's. */
export function AssistantLobby() {
  return (
    <main class="page stack">
      <WaitingPlayers />
      <ApprovalQueue />
      <Requests actions={useRoom().offered({ place: "request" })} />
      <Seating />
      <Invitation />
    </main>
  );
}
