import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { PlayerPicker } from "../widgets/pickers";
import { bundleOf, BundlePicker, NOTHING } from "./BundlePicker";

const BLANK = { partner: "", give: NOTHING, get: NOTHING };

/** A half-written offer outlasts a look at another tab, a pause, and a neighbour's turn at the table's screen. */
const drafts = new Map<string, typeof BLANK>();

export default function OfferComposer({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const owner = `${room.world.game} ${action.player}`;
  const [draft, show] = useState(drafts.get(owner) ?? BLANK);
  const setDraft = (changed: typeof BLANK) => {
    drafts.set(owner, changed);
    show(changed);
  };
  const { partner, give, get } = draft;

  return (
    <ActionForm
      action={action}
      tone="main"
      incomplete={!partner}
      cost={{ player: action.player, prices: bundleOf(give).cash }}
      filling={{ kind: { case: "makeOffer", value: { partner, give: bundleOf(give), get: bundleOf(get) } } }}
      onAccepted={() => setDraft(BLANK)}
      stacked
    >
      <PlayerPicker
        label={tell("ui.trade.partner")}
        among={room.playing.filter(({ id }) => id !== action.player)}
        value={partner}
        onChange={(partner) => setDraft({ partner, give, get: NOTHING })}
      />
      {partner && (
        <div class="sides">
          <BundlePicker
            title={tell("ui.trade.give")}
            holder={action.player}
            picked={give}
            onChange={(give) => setDraft({ ...draft, give })}
          />
          <BundlePicker
            title={tell("ui.trade.get")}
            holder={partner}
            picked={get}
            onChange={(get) => setDraft({ ...draft, get })}
          />
        </div>
      )}
    </ActionForm>
  );
}
