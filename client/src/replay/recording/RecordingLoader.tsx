import { toJson } from "@bufbuild/protobuf";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PictureSchema } from "../../gen/protos/gateway_pb";
import { LanguagePicker } from "../../i18n/LanguagePicker";
import { useTranslator } from "../../i18n/translator";
import { RuleSetMessages } from "../../i18n/WithMessages";
import { RoomContext } from "../../room/context";
import { Button } from "../../widgets/Button";
import { ReplayPage } from "../ReplayPage";
import type { Told } from "./log";
import type { Loaded, Source } from "./sources";
import { useErasures } from "./useErasures";

/** Gets the recording, and again when asked. If that fails, the one that it has stays, but for an erasure. */
export function RecordingLoader({ source }: { source: Source }) {
  const { tell, say } = useTranslator();
  const [loaded, setLoaded] = useState<Loaded>();
  const [problem, setProblem] = useState<Told>();
  const [loading, setLoading] = useState(true);
  const [erased, setErased] = useState(false);
  const loads = useRef(0);

  const load = useCallback(async () => {
    const own = ++loads.current;
    setLoading(true);
    const outcome = await source();
    if (own !== loads.current) return; // It may have been read before an erasure.
    setLoading(false);
    setProblem(outcome.problem);
    if (outcome.loaded) setLoaded(outcome.loaded);
  }, [source]);
  useEffect(() => void load(), [load]);

  const forget = useCallback(() => {
    setLoaded(undefined);
    setProblem(undefined);
    setErased(true);
    // An erased game has other ids, so these would lead to somebody else.
    const address = new URL(location.href);
    for (const name of ["player", "pick"]) address.searchParams.delete(name);
    history.replaceState(null, "", address);
    void load();
  }, [load]);
  useErasures(loaded?.isOutdated, forget);

  // For the browser's console and for programs: docs/develop/api.md describes it.
  useLayoutEffect(() => {
    const pictureAt = loaded && ((seq: number) => toJson(PictureSchema, loaded.recordedGame.pictureAt(seq)));
    Object.assign(globalThis, { pictureAt });
  }, [loaded]);

  if (loaded) {
    return (
      <RoomContext.Provider value={loaded.recordedGame.finalRoom}>
        <RuleSetMessages ruleSets={loaded.recordedGame.finalRoom.ruleSets}>
          <ReplayPage
            {...loaded}
            loading={loading}
            problem={problem}
            erased={erased}
            onReload={() => void load()}
            onErased={forget}
          />
        </RuleSetMessages>
      </RoomContext.Provider>
    );
  }
  return (
    <main class="page narrow hero">
      <h1>{tell("ui.replay.title")}</h1>
      {problem ? (
        <>
          <p role="alert">{say(problem)}</p>
          <Button onClick={() => location.reload()}>{tell("ui.replay.retry")}</Button>
          <LanguagePicker />
        </>
      ) : (
        <p role="status">{tell("ui.replay.loading")}</p>
      )}
    </main>
  );
}
