import { useState } from "preact/hooks";
import { LazyStatement } from "../debrief/LazyStatement";
import { KeyContext } from "../gateway/desk";
import type { Sentence } from "../gen/protos/game_pb";
import { useWords } from "../i18n/translator";
import { Problem } from "../setup/Problem";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/fields";
import { Welcome } from "./Welcome";

interface Props {
  refusal?: Sentence;
  /** Of the seat that this device has, or had. */
  seatKey?: string;
}

/** Asks for the room code, of someone who came with no key, a wrong one, or that of a game which is not open. */
export function FrontDoor({ refusal, seatKey }: Props) {
  const { say } = useWords();
  const [code, setCode] = useState("");

  function enter(event: Event) {
    event.preventDefault();
    location.assign(`/join/${encodeURIComponent(code.trim().toUpperCase())}`);
  }

  return (
    <Welcome>
      <Problem refusal={refusal} />
      {seatKey && refusal?.key === "refusal.game_not_open" && (
        <KeyContext.Provider value={seatKey}>
          <LazyStatement player="" />
        </KeyContext.Provider>
      )}
      <form class="card" onSubmit={enter}>
        <TextField
          label={say("ui.roomCode")}
          help={say("ui.door.help")}
          autoCapitalize="characters"
          required
          value={code}
          onChange={setCode}
        />
        <Button submits tone="main" disabled={!code.trim()}>
          {say("ui.door.enter")}
        </Button>
      </form>
    </Welcome>
  );
}
