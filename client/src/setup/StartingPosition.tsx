import { useHttpRequest } from "../gateway/httpHooks";
import type { ReadPositionResponse } from "../gen/protos/lobby_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { LinesField } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { FileButton } from "./FileButton";
import { lobby } from "./lobbyApi";

const EXAMPLE = "cash Ada us 5000\ndeed Ada us 39\ncash Bo_Li us 300";

interface Props {
  position: ReadPositionResponse;
  /** None while the field shows the script in force. */
  typed: string | undefined;
  onType: (typed: string | undefined) => void;
  onChanged: () => void;
}

/** A game script that is played at the start: unequal wealth, say. */
export function StartingPosition({ position, typed, onType, onChanged }: Props) {
  const { tell, player } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const script = typed ?? position.script;

  async function set(file: { fileName?: string; content?: Uint8Array }) {
    if (!(await run(lobby.setPosition, file))) return;
    onType(undefined);
    onChanged();
  }

  return (
    <div class="stack starting-position">
      <p class="faint">
        {tell("ui.position.help")} {tell("ui.position.replaces")}
      </p>
      {!position.script && <pre>{EXAMPLE}</pre>}
      <LinesField label={tell("ui.position.script")} value={script} onChange={onType} />
      <RefusalAlert refusal={refusal} />
      <div class="controls">
        <Button
          disabled={!typed?.trim()}
          busy={busy}
          onClick={() => void set({ content: new TextEncoder().encode(script) })}
        >
          {tell("ui.position.use")}
        </Button>
        {/* With no content at all, the host would take the position away. */}
        <FileButton
          busy={busy}
          onChosen={(file) => void set(file.content.length ? file : { ...file, content: Uint8Array.of(10) })}
        >
          {tell("ui.position.choose")}
        </FileButton>
        {position.script && (
          <Button busy={busy} onClick={() => void set({})}>
            {tell("ui.position.remove")}
          </Button>
        )}
      </div>
      {position.script && !position.problem && <p role="status">{tell("ui.position.holds")}</p>}
      <ul>
        {position.parts.map(({ name, player: id }) => (
          <li key={name}>
            {id
              ? tell("ui.position.part", { name, player: player(id) })
              : tell("ui.position.newSeat", { name })}
          </li>
        ))}
      </ul>
    </div>
  );
}
