import helpIcon from "icon:question-bold";
import soundIcon from "icon:speaker-high-fill";
import silenceIcon from "icon:speaker-slash-fill";
import { useState } from "preact/hooks";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { OtherCash } from "../wallet/OtherCash";
import { GameClock } from "../widgets/clocks";
import { Icon } from "../design/Icon";
import { isMuted, mute } from "../widgets/sounds";
import { Token } from "../widgets/Token";

interface Props {
  me: PlayerView;
  country: string;
  helping: boolean;
  onHelp: () => void;
}

/** Who the player is, and their cash, first that of their table. */
export function PlayerHeader({ me, country, helping, onHelp }: Props) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const [muted, setMuted] = useState(isMuted);
  const cash = room.cash(me.id, country);

  function toggleSound() {
    mute(!muted);
    setMuted(!muted);
  }

  return (
    <header class="player-header">
      <Token player={me.id} />
      <div class="who">
        <h1>
          <bdi>{me.name}</bdi>
        </h1>
        <GameClock />
      </div>
      <div class="amount">
        <strong key={String(cash)} class="cash">
          {room.edition(country).flag} {money(cash, country)}
        </strong>
        <OtherCash player={me.id} country={country} />
      </div>
      <button type="button" aria-label={tell("ui.sound")} aria-pressed={!muted} onClick={toggleSound}>
        <Icon path={muted ? silenceIcon : soundIcon} />
      </button>
      <button type="button" aria-label={tell("ui.helpPage")} aria-expanded={helping} onClick={onHelp}>
        <Icon path={helpIcon} />
      </button>
    </header>
  );
}
