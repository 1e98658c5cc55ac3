import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Seats } from "../board/Seats";
import { Handovers } from "../cardboard/Handovers";
import { TokenMoves } from "../cardboard/TokenMoves";
import { UndoEntry } from "../cardboard/UndoEntry";
import { useCountryLook } from "../design/countryLook";
import { Invitation } from "../lobby/Invitation";
import { useSuspense } from "../news/Suspense";
import { Notices } from "../notices/Notices";
import { Requests } from "../passport/Requests";
import { TablePolls } from "../polls/TablePolls";
import { RulesSlideshow } from "../projector/lobby/RulesSlideshow";
import { useRoom } from "../room/context";
import { Differences } from "../rules/Differences";
import { ActFor } from "./ActFor";
import { SitDown } from "./SitDown";
import "./table.css";
import { TableBar } from "./TableBar";
import { TableBoard } from "./TableBoard";
import { TableNow } from "./TableNow";
import { TableResults } from "./TableResults";
import { useBackToTop } from "./useBackToTop";
import { useLiesFlat } from "./useLiesFlat";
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
  const actingFor = standings ? undefined : room.playersAt(country).find(({ id }) => id === chosen);
  const side = useBackToTop(country);
  const [flat, setFlat] = useLiesFlat();
  // The one screen of a room that has no other has no projector to wait for.
  const suspense = useSuspense(room.viewer.country !== "");
  const lobby = phase === "lobby";

  // The anthem's panel has the button that confirms an anthem.
  const requests = room
    .offered({ place: "request", player: "", country })
    .filter(({ kind }) => kind !== "hearAnthem");
  const anthems = room.offered({ place: "anthem", player: "", country });

  // Where one screen plays every table, there may be no network to join by.
  const waitingRoom = room.viewer.country ? <Invitation /> : <RulesSlideshow />;

  return (
    <div
      class={`table-top country ${room.settings.dice === "real" ? "bank" : ""}`}
      style={useCountryLook(country)}
    >
      <TableBar country={country} flat={flat} onFlat={setFlat} />
      <main>
        {lobby ? (
          <div class="table-welcome sunburst">{waitingRoom}</div>
        ) : (
          <TableBoard country={country} actingFor={actingFor?.id} flat={flat} />
        )}
        <div ref={side} class="stack table-side">
          {lobby && <Notices country={country} players={peopleAt(room, country)} />}
          {children}
          {(lobby || standings) && <TablePolls country={country} />}
          {standings ? (
            (suspense ?? <TableResults standings={standings} />)
          ) : (
            <>
              <TokenMoves country={country} />
              {!lobby && <TableNow country={country} actingFor={actingFor?.id} />}
              {!lobby && <TablePolls country={country} />}
              <Handovers country={country} />
              <UndoEntry country={country} />
              <Requests actions={requests} />
              <ActFor country={country} actingFor={actingFor} onChange={setChosen} />
              {!actingFor && !lobby && <Seats country={country} />}
              {!actingFor && <Differences country={country} />}
              {!actingFor && <SitDown country={country} />}
              {!actingFor && <Controls actions={anthems} stacked />}
            </>
          )}
        </div>
      </main>
    </div>
  );
}
