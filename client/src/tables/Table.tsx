import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Seats } from "../board/Seats";
import { Handovers } from "../cardboard/Handovers";
import { UndoEntry } from "../cardboard/UndoEntry";
import { Invitation } from "../gathering/Invitation";
import { Notices } from "../notices/Notices";
import { Requests } from "../passport/Requests";
import { ActFor } from "../player/ActFor";
import { Explainer } from "../projector/Explainer";
import { useRoom } from "../room/context";
import { Differences } from "../rules/Differences";
import { Outcome } from "./Outcome";
import { SitDown } from "./SitDown";
import "./table.css";
import { TableBoard } from "./TableBoard";
import { TableNow } from "./TableNow";
import { useBackToTop } from "./useBackToTop";
import { peopleAt } from "./waiting";

interface Props {
  country: string;
  /** Shown above the questions. */
  children?: ComponentChildren;
}

/** One table: its board, and beside it all that those seated there can do. */
export function Table({ country, children }: Props) {
  const room = useRoom();
  const { phase, standings } = room.world;
  const [chosen, setChosen] = useState("");
  const holder = standings ? undefined : room.playersAt(country).find(({ id }) => id === chosen);
  const side = useBackToTop(country);
  const lobby = phase === "lobby";

  // The singer's stage has the button that confirms an anthem.
  const requests = room
    .offered({ place: "request", player: "", country })
    .filter(({ kind }) => kind !== "hearAnthem");
  const anthems = room.offered({ place: "anthem", player: "", country });

  // Where one screen plays every table, there may be no network to join by.
  const waitingRoom = room.viewer.country ? <Invitation /> : <Explainer />;

  return (
    <main class={room.settings.dice === "real" ? "table-top bank" : "table-top"}>
      <Notices country={country} players={peopleAt(room, country)} />
      {lobby ? waitingRoom : <TableBoard country={country} holder={holder?.id} />}
      <div ref={side} class="table-side">
        {children}
        {standings ? (
          <Outcome standings={standings} />
        ) : (
          <>
            {!lobby && <TableNow country={country} />}
            <Handovers country={country} />
            <UndoEntry country={country} />
            <Requests actions={requests} />
            <ActFor country={country} holder={holder} onChange={setChosen} />
            {!holder && !lobby && <Seats country={country} />}
            {!holder && <Differences country={country} />}
            {!holder && <SitDown country={country} />}
            {!holder && <Controls actions={anthems} stacked />}
          </>
        )}
      </div>
    </main>
  );
}
