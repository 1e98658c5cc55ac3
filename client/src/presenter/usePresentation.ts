import { useEffect, useState } from "preact/hooks";
import { hasBegun, type Figures } from "../debrief/charts/figures";
import { useHttpApi } from "../gateway/httpApi";
import type { Sentence } from "../gen/protos/game_pb";
import type { Lesson } from "../gen/protos/lessons_pb";
import { PresentationService } from "../gen/protos/presenting_pb";
import { useRoom } from "../room/context";
import { useTimeout } from "../widgets/useTimeout";

const RETRY_MS = 3_000;

interface Presentation {
  figures?: Figures;
  lesson?: Lesson;
  refusal?: Sentence;
}

/** After the end only the room's answers can change, so it is read again for their chart, or after an erasure. */
export function usePresentation(chart: string | undefined): Presentation {
  const call = useHttpApi();
  const { game, standings, chartsShown } = useRoom().world;
  const [presentation, setPresentation] = useState<Presentation>({});
  const [tries, setTries] = useState(0);
  const leaders = standings?.players.map(({ player }) => player).join();
  const answersAsOf = chart === "answers" ? chartsShown : undefined;

  useEffect(() => {
    let isWanted = true;
    void call(PresentationService.method.readPresentation, {}).then(({ reply, refusal }) => {
      if (!isWanted) return;
      const figures = reply?.debrief && hasBegun(reply.debrief) ? reply.debrief : undefined;
      setPresentation((before) => (reply ? { figures, lesson: reply.lesson } : { ...before, refusal }));
    });
    return () => void (isWanted = false);
  }, [call, game, leaders, answersAsOf, tries]);
  useTimeout(() => setTries(tries + 1), presentation.refusal ? RETRY_MS : undefined, presentation.refusal);

  return presentation;
}
