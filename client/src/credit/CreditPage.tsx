import { useEffect, useState } from "preact/hooks";
import { useHttpApi } from "../gateway/httpApi";
import { useHttpRequest } from "../gateway/httpHooks";
import { saveFile } from "../gateway/saveFile";
import { CreditService, type ReadCreditResponse } from "../gen/protos/credit_pb";
import type { Sentence } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { Form, SelectField, TextField, type Option } from "../widgets/fields";
import { NumberField } from "../widgets/numberFields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { useLatest } from "../widgets/useLatest";
import "./credit.css";
import { CreditTable } from "./CreditTable";
import { GRADEBOOKS, POINTS, useGradeWish } from "./useGradeWish";

const MOST_POINTS = 1000n;
/** The host reads whole games for each answer, so it is not asked at every key. */
const TYPING_MS = 400;

/** Who took part in `games`, which are titles by name, or with none in the current game, and their points. */
export function CreditPage({ games }: { games: Map<string, string> }) {
  const { tell } = useTranslator();
  const { typed, type, wish } = useGradeWish([...games.keys()]);
  const { credit, problem, reload } = useCredit(wish);
  const { run, busy, refusal } = useHttpRequest();
  const unknown = credit?.lines.filter(({ listId }) => !listId).map(({ name }) => name) ?? [];

  async function download() {
    const reply = await run(CreditService.method.writeGrades, { wish });
    if (reply) saveFile(reply.fileName, reply.content, "text/csv");
  }

  return (
    <div class="credit">
      <Card title={tell("credit.points.title")}>
        <Form class="stack" onSubmit={download}>
          <p class="faint">{tell("credit.points.help")}</p>
          <div class="credit-fields">
            {POINTS.map((key) => (
              <NumberField
                key={key}
                label={tell(`credit.points.${key}`)}
                least={0n}
                most={MOST_POINTS}
                value={typed[key]}
                onChange={type(key)}
              />
            ))}
          </div>
          <SelectField
            label={tell("credit.gradebook")}
            options={Object.keys(GRADEBOOKS).map((name) => [name, name])}
            value={typed.gradebook}
            onChange={(name) => {
              type("gradebook")(name);
              type("idHeading")("");
            }}
          />
          <SelectField
            label={tell("credit.idHeading")}
            options={[["", tell("ui.choose")], ...(credit?.headings ?? []).map((one): Option => [one, one])]}
            value={credit?.idHeading ?? ""}
            onChange={type("idHeading")}
          />
          <TextField
            label={tell("credit.columnTitle")}
            required
            maxLength={100}
            value={typed.title}
            onChange={type("title")}
          />
          {credit && !credit.idHeading && <p class="note">{tell("refusal.no_gradebook_id")}</p>}
          {credit?.idHeading && unknown.length > 0 && (
            <p class="note">{tell("credit.leftOut", { names: unknown.join(", ") })}</p>
          )}
          <Button submits tone="main" busy={busy} disabled={!credit?.idHeading}>
            {tell("credit.download", { gradebook: typed.gradebook })}
          </Button>
          <small>{tell("credit.import", { gradebook: typed.gradebook })}</small>
          <RefusalAlert refusal={refusal ?? problem} />
        </Form>
      </Card>
      <Card
        title={tell("credit.people")}
        aside={
          <Button tone="quiet" onClick={reload}>
            {tell("credit.reload")}
          </Button>
        }
      >
        {credit ? (
          <CreditTable credit={credit} games={games} />
        ) : (
          <p class="faint">{tell("credit.reading")}</p>
        )}
      </Card>
    </div>
  );
}

function useCredit(wish: ReturnType<typeof useGradeWish>["wish"]) {
  const call = useHttpApi();
  const [outcome, setOutcome] = useState<{ credit?: ReadCreditResponse; problem?: Sentence }>({});
  const [reloads, setReloads] = useState(0);
  const latest = useLatest(wish);
  const asked = JSON.stringify({ ...wish, title: "" });

  useEffect(() => {
    let isWanted = true;
    const read = async () => {
      const { reply, refusal } = await call(CreditService.method.readCredit, { wish: latest.current });
      if (isWanted) setOutcome((before) => ({ credit: reply ?? before.credit, problem: refusal }));
    };
    const timer = setTimeout(() => void read(), TYPING_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [call, latest, asked, reloads]);

  return { ...outcome, reload: () => setReloads(reloads + 1) };
}
