import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { CheckboxGroup } from "../console/access/CheckboxGroup";
import { sortedByName } from "../console/players/PlayerList";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";

const FEWEST_PLAYERS = 2;

function waivesPassports({ command: { kind } }: ControlProps["action"]): boolean {
  return kind.case === "start" && kind.value.waivePassports;
}

export function StartButton({ action }: ControlProps) {
  const { tell } = useTranslator();
  const [asking, setAsking] = useState(false);
  const missing = useRoom().playing.filter(({ joined, bot, standIn }) => !joined && !bot && !standIn);
  const waives = waivesPassports(action);
  const [tone, label] = waives
    ? [undefined, tell("ui.start.waiving")]
    : (["main", tell("ui.do.start")] as const);
  if (missing.length === 0) {
    return (
      <ActionButton action={action} tone={tone}>
        {label}
      </ActionButton>
    );
  }
  return (
    <>
      <Button tone={tone} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && <Absentees action={action} missing={missing} onClose={() => setAsking(false)} />}
    </>
  );
}

/** Asks what becomes of the names that nobody has taken. Some may be here, and have no phone. */
function Absentees({
  action,
  missing,
  onClose,
}: ControlProps & { missing: PlayerView[]; onClose: () => void }) {
  const { tell } = useTranslator();
  const { playing } = useRoom();
  const [ticked, setTicked] = useState<string[]>([]);
  const present = missing.map(({ id }) => id).filter((id) => ticked.includes(id));
  const count = missing.length - present.length;
  const startingWith = (absentees: string) =>
    ({
      kind: { case: "start", value: { waivePassports: waivesPassports(action), absentees, present } },
    }) as const;
  const canDrop = playing.length - count >= FEWEST_PLAYERS;
  return (
    <Dialog title={tell("ui.start.missing", { count: missing.length })} onClose={onClose}>
      <div class="stack absentees">
        <p>{tell("ui.start.missing.help")}</p>
        <CheckboxGroup
          label={tell("ui.start.phoneless")}
          options={sortedByName(missing).map(({ id, name }) => [id, name])}
          value={present}
          onChange={setTicked}
        />
        {count > 0 && canDrop && (
          <ActionButton action={action} tone="main" filling={startingWith("drop")}>
            {tell("ui.start.drop", { count })}
          </ActionButton>
        )}
        {count > 0 && (
          <ActionButton action={action} filling={startingWith("bots")}>
            {tell("ui.start.bots", { count })}
          </ActionButton>
        )}
        <ActionButton action={action} tone={count ? undefined : "main"} filling={startingWith("")}>
          {tell("ui.start.keep")}
        </ActionButton>
        <Button tone="quiet" onClick={onClose}>
          {tell("ui.start.wait")}
        </Button>
      </div>
    </Dialog>
  );
}
