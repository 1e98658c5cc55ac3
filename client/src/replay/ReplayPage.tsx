import { useMemo, useRef, useState } from "preact/hooks";
import { ExportGame } from "../archive/ExportGame";
import { ComparableContext } from "../debrief/comparison/useComparison";
import { Debrief } from "../debrief/Debrief";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Tabs } from "../widgets/Tabs";
import { JumpContext } from "./address/MomentAnchor";
import type { PageState } from "./address/pageState";
import { usePageState } from "./address/usePageState";
import { DialogButton } from "./DialogButton";
import type { Told } from "./recording/log";
import type { Loaded } from "./recording/sources";
import { Replay } from "./Replay";
import "./replay.css";

interface Props extends Loaded {
  loading: boolean;
  problem: Told | undefined;
  /** Whether it has been loaded anew after an erasure. */
  erased: boolean;
  onReload: () => void;
  onErased: () => void;
}

/** The replay and the debrief of a game. The address always leads to what is shown. */
export function ReplayPage({
  recordedGame,
  game,
  server,
  loading,
  problem,
  erased,
  onReload,
  onErased,
}: Props) {
  const { tell, say } = useTranslator();
  const { here, playback, go, setLook } = usePageState(recordedGame, game);
  const { face, table, player, choices } = here;
  const view = useMemo(() => ({ table, player }), [table, player]);
  const { debrief } = recordedGame.recording;

  // The same element from one moment to the next, so that playing does not draw the hidden charts again.
  const change = useRef<(to: Partial<PageState>) => void>(null);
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

  const isServed = server !== undefined;
  // A recording that is loaded anew has gone further, and is compared anew.
  const comparable = useMemo(
    () => (isServed && debrief ? { game, kept: { rematches: [] } } : undefined),
    [isServed, game, debrief],
  );

  const faces = [
    { id: "replay", label: tell("ui.replay.title") },
    { id: "debrief", label: tell("ui.replay.debrief") },
  ];
  return (
    <JumpContext.Provider value={{ here, go }}>
      <div class={`replay-page showing-${face}`}>
        <header class="bar night replay-bar">
          <h1>{tell("ui.title")}</h1>
          <Tabs
            look="chips"
            label={tell("ui.replay.faces")}
            tabs={faces}
            current={face}
            onChange={(id) => go({ ...here, face: id === "debrief" ? id : "replay" })}
          />
          <div class="row replay-tools">
            {erased && (
              <span class="tag" role="status">
                {tell("ui.replay.erased")}
              </span>
            )}
            {!recordedGame.ended && <span class="tag">{tell("ui.replay.unfinished")}</span>}
            {!recordedGame.ended && server && (
              <Button tone="quiet" busy={loading} onClick={() => loading || onReload()}>
                {tell(loading ? "ui.replay.loading" : "ui.replay.reload")}
              </Button>
            )}
            {server && (
              <DialogButton title={tell("ui.takeHome.title")}>
                <ExportGame game={game} erasable={server.hosted} onErased={onErased} />
              </DialogButton>
            )}
            <LanguagePicker />
          </div>
        </header>
        {problem && (
          <p class="banner bad" role="alert">
            {say(problem)}
          </p>
        )}
        {face === "replay" && (
          <Replay
            {...{ recordedGame, playback, view, server }}
            onView={(other) => setLook({ ...here, ...other })}
          />
        )}
        {/* It stays mounted, so that whoever jumps away from a chart comes back to the same one. */}
        <main class="replay-debrief" hidden={face !== "debrief"}>
          <ComparableContext.Provider value={comparable}>{charts}</ComparableContext.Provider>
        </main>
      </div>
    </JumpContext.Provider>
  );
}
