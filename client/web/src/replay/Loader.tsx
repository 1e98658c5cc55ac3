import { toJson } from "@bufbuild/protobuf";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { RoomContext } from "../room/context";
import { Button } from "../widgets/Button";
import { LanguagePicker } from "../words/LanguagePicker";
import { LocalWords } from "../words/LocalWords";
import { useWords } from "../words/words";
import type { Told } from "./log";
import { ReplayPage } from "./ReplayPage";
import type { Loaded, Source } from "./sources";

/** Gets the recording, and again when asked. If that fails, the one that it has stays. */
export function Loader({ source }: { source: Source }) {
  const { say, tell } = useWords();
  const [loaded, setLoaded] = useState<Loaded>();
  const [problem, setProblem] = useState<Told>();
  const [loading, setLoading] = useState(true);

  const load = useCallback(async () => {
    setLoading(true);
    const outcome = await source();
    setLoading(false);
    setProblem(outcome.problem);
    if (outcome.loaded) setLoaded(outcome.loaded);
  }, [source]);
  useEffect(() => void load(), [load]);

  // For the browser's console and for programs: docs/replay.md describes it.
  useLayoutEffect(() => {
    const pictureAt = loaded && ((seq: number) => toJson(PictureSchema, loaded.film.pictureAt(seq)));
    Object.assign(globalThis, { pictureAt });
  }, [loaded]);

  if (loaded) {
    return (
      <RoomContext.Provider value={loaded.film.cast}>
        <LocalWords ruleSets={loaded.film.cast.ruleSets}>
          <ReplayPage {...loaded} loading={loading} problem={problem} onReload={() => void load()} />
        </LocalWords>
      </RoomContext.Provider>
    );
  }
  return (
    <main class="page narrow hero">
      <h1>{say("ui.replay.title")}</h1>
      {problem ? (
        <>
          <p role="alert">{tell(problem)}</p>
          <Button onClick={() => location.reload()}>{say("ui.replay.retry")}</Button>
          <LanguagePicker />
        </>
      ) : (
        <p role="status">{say("ui.replay.loading")}</p>
      )}
    </main>
  );
}
