import { useState } from "preact/hooks";
import type { Sentence } from "../gen/protos/game_pb";
import { Button } from "../widgets/Button";
import { TextField } from "../widgets/fields";
import { useWords } from "../words/words";
import { Welcome } from "./Welcome";

/** Asks for the room code, of someone who came with no key or a wrong one. */
export function FrontDoor({ refusal }: { refusal?: Sentence }) {
  const { say, tell } = useWords();
  const [code, setCode] = useState("");

  function enter(event: Event) {
    event.preventDefault();
    location.assign(`/join/${encodeURIComponent(code.trim().toUpperCase())}`);
  }

  return (
    <Welcome>
      {refusal && (
        <p class="warning" role="alert">
          {tell(refusal)}
        </p>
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
