import { useMemo, useRef, useState } from "preact/hooks";
import { TakeHome } from "../archive/TakeHome";
import { Debrief } from "../debrief/Debrief";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useWords } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Tabs } from "../widgets/Tabs";
import type { Spot } from "./address";
import { DialogButton } from "./DialogButton";
import { JumpContext } from "./Jump";
import type { Told } from "./log";
import { Replay } from "./Replay";
import "./replay.css";
import type { Loaded } from "./sources";
import { useSpot } from "./useSpot";

interface Props extends Loaded {
  loading: boolean;
  problem: Told | undefined;
  /** Whether it has been loaded anew after an erasure. */
  erased: boolean;
  onReload: () => void;
  onErased: () => void;
}

/** The two faces of a game that has been played. The address always leads to what is shown. */
export function ReplayPage({ film, game, server, loading, problem, erased, onReload, onErased }: Props) {
  const { say, tell } = useWords();
  const { here, playback, go, setLook } = useSpot(film, game);
  const { face, table, player, choices } = here;
  const view = useMemo(() => ({ table, player }), [table, player]);
  const { debrief } = film.recording;

  // The same element from one moment to the next, so that playing does not draw the hidden charts again.
  const change = useRef<(to: Partial<Spot>) => void>(null);
  change.current = (to) => go({ ...here, ...to });
  const [debriefed, setDebriefed] = useState(false);
  if (face === "debrief" && !debriefed) setDebriefed(true);
  const charts = useMemo(
    () =>
      debriefed &&
      debrief && (
        <Debrief
          debrief={debrief}
          choices={choices}
          onChoose={(chosen) => change.current?.({ choices: chosen })}
          onJump={(seq) => change.current?.({ face: "replay", seq })}
        />
      ),
    [debriefed, debrief, choices],
  );

  const faces = [
    { id: "replay", label: say("ui.replay.title") },
    { id: "debrief", label: say("ui.replay.debrief") },
  ];
  return (
    <JumpContext.Provider value={{ here, go }}>
      <div class={`replay-page showing-${face}`}>
        <header class="replay-bar">
          <h1>{say("ui.title")}</h1>
          <Tabs
            look="chips"
            label={say("ui.replay.faces")}
            tabs={faces}
            current={face}
            onChange={(id) => go({ ...here, face: id === "debrief" ? id : "replay" })}
          />
          <div class="replay-tools">
            {erased && (
              <span class="tag" role="status">
                {say("ui.replay.erased")}
              </span>
            )}
            {!film.ended && <span class="tag">{say("ui.replay.unfinished")}</span>}
            {!film.ended && server && (
              <Button tone="quiet" busy={loading} onClick={() => loading || onReload()}>
                {say(loading ? "ui.replay.loading" : "ui.replay.reload")}
              </Button>
            )}
            {server && (
              <DialogButton title={say("ui.takeHome.title")}>
                <TakeHome game={game} erasable={server.hosted} onErased={onErased} />
              </DialogButton>
            )}
            <LanguagePicker />
          </div>
        </header>
        {problem && (
          <p class="banner bad" role="alert">
            {tell(problem)}
          </p>
        )}
        {face === "replay" && (
          <Replay {...{ film, playback, view, server }} onView={(other) => setLook({ ...here, ...other })} />
        )}
        {/* It stays mounted, so that whoever jumps away from a chart comes back to the same one. */}
        <main class="replay-debrief" hidden={face !== "debrief"}>
          {charts}
        </main>
      </div>
    </JumpContext.Provider>
  );
}
