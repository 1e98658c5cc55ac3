import helpIcon from "icon:question-bold";
import soundIcon from "icon:speaker-high-fill";
import silenceIcon from "icon:speaker-slash-fill";
import { useEffect, useState } from "preact/hooks";
import { Counter } from "../design/Counter";
import { useCountryLook } from "../design/countryLook";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { OtherCash } from "../wallet/OtherCash";
import { Worth } from "../wallet/Worth";
import { GameClock } from "../widgets/clocks";
import { isMuted, mute } from "../widgets/sounds";
import { Token } from "../widgets/Token";
import { useSize } from "../widgets/useSize";
import "./player-header.css";

interface Props {
  me: PlayerView;
  country: string;
  helping: boolean;
  onHelp: () => void;
}

/** Who the player is, what they are worth, and their cash, first that of their table. */
export function PlayerHeader({ me, country, helping, onHelp }: Props) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const [muted, setMuted] = useState(isMuted);
  const [header, { height }] = useSize<HTMLElement>();
  // Notices that pass hang beneath it, and a long name makes it higher.
  useEffect(() => document.documentElement.style.setProperty("--header-height", `${height}px`), [height]);

  function toggleSound() {
    mute(!muted);
    setMuted(!muted);
  }

  return (
    <header ref={header} class="player-header night">
      <div class="header-self">
        <div class="header-name">
          <Token player={me.id} />
          <h1>
            <bdi>{me.name}</bdi>
          </h1>
          <GameClock />
        </div>
        <Worth player={me.id} />
      </div>
      <div
        class="header-cash country patterned"
        style={useCountryLook(country)}
        role="group"
        aria-label={tell("ui.cash.inHand")}
      >
        <strong>
          <Flag country={country} />
          <Counter key={country} amount={room.cash(me.id, country)} format={(sum) => money(sum, country)} />
        </strong>
        <OtherCash player={me.id} country={country} />
      </div>
      <div class="header-buttons">
        <button type="button" aria-label={tell("ui.sound")} aria-pressed={!muted} onClick={toggleSound}>
          <Icon path={muted ? silenceIcon : soundIcon} />
        </button>
        <button type="button" aria-label={tell("ui.helpPage")} aria-expanded={helping} onClick={onHelp}>
          <Icon path={helpIcon} />
        </button>
      </div>
    </header>
  );
}
