import globe from "icon:globe-hemisphere-west-fill";
import { useMemo } from "preact/hooks";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import { byName } from "../i18n/byName";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { Options } from "../widgets/fields";
import { Tabs } from "../widgets/Tabs";
import { WHOLE_WORLD, type View } from "./address/pageState";

export function ViewPicker({ view, onChange }: { view: View; onChange: (view: View) => void }) {
  const room = useRoom();
  const { tell, country } = useTranslator();
  const tabs = [
    { id: WORLD, label: tell("ui.replay.world"), icon: <Icon path={globe} /> },
    ...room.countryIds.map((id) => ({ id, label: country(id), icon: <Flag country={id} /> })),
  ];
  const people = useMemo(() => {
    const seated = byName(room.world.players, ({ name }) => name).filter(({ home }) => home);
    return <Options options={seated.map(({ id, name }) => [id, name])} />;
  }, [room]);

  return (
    <div class="replay-views">
      <Tabs
        look="chips"
        label={tell("ui.board.lookAt")}
        tabs={tabs}
        current={view.player ? "" : view.table || WORLD}
        onChange={(id) => onChange({ ...WHOLE_WORLD, table: id === WORLD ? "" : id })}
      />
      <select
        class={view.player ? "following" : undefined}
        aria-label={tell("ui.replay.follow")}
        value={view.player}
        onChange={(event) => onChange({ ...WHOLE_WORLD, player: event.currentTarget.value })}
      >
        <option value="">{tell("ui.replay.follow")}</option>
        {people}
      </select>
    </div>
  );
}
