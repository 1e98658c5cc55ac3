import { useState } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { Tabs } from "../widgets/Tabs";
import type { View } from "./address";
import { DialogButton } from "./DialogButton";
import { EventList } from "./EventList";
import type { Film } from "./film";
import { Highlights } from "./Highlights";
import { MomentLink } from "./MomentLink";
import { movesIn, useKeys } from "./moving";
import { PlayOn } from "./PlayOn";
import { SieveFields } from "./SieveFields";
import { THE_STORY } from "./sifting";
import type { Loaded } from "./sources";
import { Stage } from "./Stage";
import { Timeline } from "./Timeline";
import { Transport } from "./Transport";
import { useListed } from "./useListed";
import type { Playback } from "./usePlayback";
import { ViewPicker } from "./ViewPicker";

interface Props {
  film: Film;
  playback: Playback;
  view: View;
  server: Loaded["server"];
  onView: (view: View) => void;
}

/** The room at one moment, what happened around it, and the timeline. */
export function Replay({ film, playback, view, server, onView }: Props) {
  const { say } = useWords();
  const [sieve, setSieve] = useState(THE_STORY);
  const [panel, setPanel] = useState("events");
  const listed = useListed(film, view, sieve);
  const moves = movesIn(film, playback, listed);
  useKeys(moves);
  const { seq, step } = playback;

  const panels = [
    { id: "events", label: say("ui.replay.events") },
    { id: "highlights", label: say("ui.replay.highlights") },
  ];
  return (
    <main class="replay">
      <ViewPicker view={view} onChange={onView} />
      <Stage film={film} playback={playback} view={view} listed={listed} />
      <div class="replay-side">
        <Tabs label={say("ui.replay.panels")} tabs={panels} current={panel} onChange={setPanel} />
        {panel === "events" ? (
          <>
            <SieveFields sieve={sieve} found={listed.length} onChange={setSieve} />
            <EventList log={film.log} listed={listed} seq={seq} />
          </>
        ) : (
          <Highlights film={film} step={step} />
        )}
      </div>
      <div class="replay-deck">
        <Timeline film={film} playback={playback} player={view.player} />
        <Transport log={film.log} playback={playback} moves={moves}>
          <DialogButton title={say("ui.replay.link")} onOpen={playback.pause}>
            <MomentLink served={server !== undefined} />
          </DialogButton>
          {server && (
            <DialogButton title={say("ui.replay.playOn")} onOpen={playback.pause}>
              <PlayOn film={film} seconds={playback.seconds} hosted={server.hosted} />
            </DialogButton>
          )}
        </Transport>
      </div>
    </main>
  );
}
