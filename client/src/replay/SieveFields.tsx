import { useWords } from "../i18n/translator";
import { CheckField } from "../widgets/fields";
import type { Sieve } from "./sifting";
import { TOPICS } from "./topics";

interface Props {
  sieve: Sieve;
  found: number;
  onChange: (sieve: Sieve) => void;
}

export function SieveFields({ sieve, found, onChange }: Props) {
  const { say } = useWords();
  return (
    <div class="replay-sieve" role="search">
      <input
        type="search"
        aria-label={say("ui.replay.search")}
        placeholder={say("ui.replay.search")}
        value={sieve.search}
        onInput={(event) => onChange({ ...sieve, search: event.currentTarget.value })}
      />
      <select
        aria-label={say("ui.replay.topic")}
        value={sieve.topic}
        onChange={({ currentTarget: { value } }) =>
          onChange({ ...sieve, topic: TOPICS.find((topic) => topic === value) ?? "" })
        }
      >
        <option value="">{say("ui.replay.topic.any")}</option>
        {TOPICS.map((topic) => (
          <option key={topic} value={topic}>
            {say(`ui.replay.topic.${topic}`)}
          </option>
        ))}
      </select>
      <CheckField
        label={say("ui.replay.bookkeeping")}
        value={sieve.bookkeeping}
        onChange={(bookkeeping) => onChange({ ...sieve, bookkeeping })}
      />
      <small role="status">{say("ui.replay.found", { count: found })}</small>
    </div>
  );
}
