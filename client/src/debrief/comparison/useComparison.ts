import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useHttpApi } from "../../gateway/httpApi";
import { ComparisonService, type Curves, type ReadCourseResponse } from "../../gen/protos/courses_pb";
import type { Sentence } from "../../gen/protos/game_pb";

export const REMATCHES = 100;

export interface Comparable {
  /** Its name on the server. */
  game: string;
  /** What has been fetched, which takes minutes and so outlasts the chart. */
  kept: { course?: ReadCourseResponse; rematches: Curves[] };
}

/** An exported page has no server to ask. */
export const ComparableContext = createContext<Comparable | undefined>(undefined);

export function useComparison(wantsBots: boolean) {
  const comparable = useContext(ComparableContext);
  const call = useHttpApi();
  const [, setFetches] = useState(0);
  const [problem, setProblem] = useState<Sentence>();

  useEffect(() => {
    if (!comparable) return;
    const { game, kept } = comparable;
    const leaving = new AbortController();
    async function fetchNext(): Promise<Sentence | undefined> {
      if (!kept.course) {
        const { reply, refusal } = await call(ComparisonService.method.readCourse, { game });
        kept.course = reply;
        return refusal;
      }
      const first = kept.rematches.length;
      const { reply, refusal } = await call(ComparisonService.method.playRematches, { game, first });
      if (reply && kept.rematches.length === first) kept.rematches = [...kept.rematches, ...reply.games];
      return refusal;
    }
    void (async () => {
      while (!leaving.signal.aborted && (!kept.course || (wantsBots && kept.rematches.length < REMATCHES))) {
        const refusal = await fetchNext();
        setProblem(refusal);
        setFetches((count) => count + 1);
        if (refusal) return;
      }
    })();
    return () => leaving.abort();
  }, [comparable, call, wantsBots]);

  return { course: comparable?.kept.course, rematches: comparable?.kept.rematches ?? [], problem };
}
