import { useState } from "preact/hooks";
import { LazyStatement } from "../debrief/LazyStatement";
import { KeyContext } from "../gateway/httpApi";
import type { Sentence } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Form, TextField } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { JoinLayout } from "./JoinLayout";

interface Props {
  refusal?: Sentence;
  /** Of the seat that this device has, or had. */
  seatKey?: string;
  /** The projector, a table's screen or an assistant's console. */
  isShared?: boolean;
}

/** Asks for the room code, of someone who came with no key, a wrong one, or that of a game which is not open. */
export function RoomCodePage({ refusal, seatKey, isShared }: Props) {
  const { tell } = useTranslator();
  const [code, setCode] = useState("");

  const enter = () => location.assign(`/join/${encodeURIComponent(code.trim().toUpperCase())}`);

  const isClosed = refusal?.key === "refusal.game_not_open";
  if (isClosed && isShared) return <JoinLayout>{tell("ui.door.otherGame")}</JoinLayout>;
  return (
    <JoinLayout>
      <RefusalAlert refusal={refusal} />
      {seatKey && isClosed && (
        <KeyContext.Provider value={seatKey}>
          <LazyStatement player="" />
        </KeyContext.Provider>
      )}
      <Form class="card room-code-form" onSubmit={enter}>
        <TextField
          label={tell("ui.roomCode")}
          help={tell("ui.door.help")}
          autoCapitalize="characters"
          required
          value={code}
          onChange={setCode}
        />
        <Button submits tone="main" disabled={!code.trim()}>
          {tell("ui.door.enter")}
        </Button>
      </Form>
    </JoinLayout>
  );
}
