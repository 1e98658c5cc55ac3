import { useTranslator } from "../../i18n/translator";
import { CheckField, Options } from "../../widgets/fields";
import type { EventFilter } from "./eventFilter";
import { TOPICS } from "./topics";

interface Props {
  filter: EventFilter;
  found: number;
  onChange: (filter: EventFilter) => void;
}

export function EventFilterFields({ filter, found, onChange }: Props) {
  const { tell } = useTranslator();
  return (
    <div class="replay-filter" role="search">
      <div class="replay-filter-fields">
        <input
          type="search"
          aria-label={tell("ui.replay.search")}
          placeholder={tell("ui.replay.search")}
          value={filter.search}
          onInput={(event) => onChange({ ...filter, search: event.currentTarget.value })}
        />
        <select
          aria-label={tell("ui.replay.topic")}
          value={filter.topic}
          onChange={({ currentTarget: { value } }) =>
            onChange({ ...filter, topic: TOPICS.find((topic) => topic === value) ?? "" })
          }
        >
          <option value="">{tell("ui.replay.topic.any")}</option>
          <Options options={TOPICS.map((topic) => [topic, tell(`ui.replay.topic.${topic}`)])} />
        </select>
      </div>
      <CheckField
        label={tell("ui.replay.bookkeeping")}
        value={filter.bookkeeping}
        onChange={(bookkeeping) => onChange({ ...filter, bookkeeping })}
      />
      <small role="status">{tell("ui.replay.found", { count: found })}</small>
    </div>
  );
}
