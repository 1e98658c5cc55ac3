import { useMemo } from "preact/hooks";
import { byName } from "../i18n/byName";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { Tabs } from "../widgets/Tabs";
import { WHOLE_WORLD, type View } from "./address";

export function ViewPicker({ view, onChange }: { view: View; onChange: (view: View) => void }) {
  const room = useRoom();
  const { say, country } = useWords();
  const tabs = [
    { id: WORLD, label: say("ui.replay.world"), icon: "🌐" },
    ...room.countryIds.map((id) => ({ id, label: country(id), icon: room.edition(id).flag })),
  ];
  const people = useMemo(
    () =>
      byName(room.world.players, ({ name }) => name)
        .filter(({ home }) => home)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        )),
    [room],
  );

  return (
    <div class="replay-views">
      <Tabs
        look="chips"
        label={say("ui.board.lookAt")}
        tabs={tabs}
        current={view.player ? "" : view.table || WORLD}
        onChange={(id) => onChange({ ...WHOLE_WORLD, table: id === WORLD ? "" : id })}
      />
      <select
        class={view.player ? "following" : undefined}
        aria-label={say("ui.replay.follow")}
        value={view.player}
        onChange={(event) => onChange({ ...WHOLE_WORLD, player: event.currentTarget.value })}
      >
        <option value="">{say("ui.replay.follow")}</option>
        {people}
      </select>
    </div>
  );
}
