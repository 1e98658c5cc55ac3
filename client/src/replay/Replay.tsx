import { useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { Tabs } from "../widgets/Tabs";
import { MomentAddress } from "./address/MomentAddress";
import type { View } from "./address/pageState";
import { DialogButton } from "./DialogButton";
import { DEFAULT_FILTER } from "./events/eventFilter";
import { EventFilterFields } from "./events/EventFilterFields";
import { EventList } from "./events/EventList";
import { Highlights } from "./events/Highlights";
import { useListedEvents } from "./events/useListedEvents";
import { ForkDialog } from "./fork/ForkDialog";
import { playbackActions, usePlaybackKeys } from "./playback/playbackActions";
import { PlaybackControls } from "./playback/PlaybackControls";
import { Timeline } from "./playback/Timeline";
import type { PlaybackProps } from "./playback/usePlayback";
import type { Loaded } from "./recording/sources";
import { ReplayView } from "./ReplayView";
import { ViewPicker } from "./ViewPicker";

interface Props extends PlaybackProps {
  view: View;
  server: Loaded["server"];
  onView: (view: View) => void;
}

/** The room at one moment, what happened around it, and the timeline. */
export function Replay({ recordedGame, playback, view, server, onView }: Props) {
  const { tell } = useTranslator();
  const [filter, setFilter] = useState(DEFAULT_FILTER);
  const [panel, setPanel] = useState("events");
  const listed = useListedEvents(recordedGame, view, filter);
  const actions = playbackActions(recordedGame, playback, listed);
  usePlaybackKeys(actions);

  const panels = [
    { id: "events", label: tell("ui.replay.events") },
    { id: "highlights", label: tell("ui.replay.highlights") },
  ];
  return (
    <main class="replay">
      <ViewPicker view={view} onChange={onView} />
      <ReplayView recordedGame={recordedGame} playback={playback} view={view} listed={listed} />
      <div class="stack replay-side">
        <Tabs label={tell("ui.replay.panels")} tabs={panels} current={panel} onChange={setPanel} />
        {panel === "events" ? (
          <>
            <EventFilterFields filter={filter} found={listed.length} onChange={setFilter} />
            <EventList log={recordedGame.log} listed={listed} seq={playback.seq} />
          </>
        ) : (
          <Highlights recordedGame={recordedGame} playback={playback} />
        )}
      </div>
      <div class="replay-footer">
        <Timeline recordedGame={recordedGame} playback={playback} player={view.player} />
        <PlaybackControls log={recordedGame.log} playback={playback} actions={actions}>
          <DialogButton title={tell("ui.replay.link")} onOpen={playback.pause}>
            <MomentAddress served={server !== undefined} />
          </DialogButton>
          {server && (
            <DialogButton title={tell("ui.replay.playOn")} onOpen={playback.pause}>
              <ForkDialog recordedGame={recordedGame} seconds={playback.seconds} hosted={server.hosted} />
            </DialogButton>
          )}
        </PlaybackControls>
      </div>
    </main>
  );
}
