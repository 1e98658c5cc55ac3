import arrowIcon from "icon:arrow-fat-lines-right-fill";
import hotelIcon from "icon:buildings-fill";
import dropIcon from "icon:drop-fill";
import houseIcon from "icon:house-simple-fill";
import parkingIcon from "icon:letter-circle-p-fill";
import bulbIcon from "icon:lightbulb-fill";
import lockIcon from "icon:lock-key-fill";
import receiptIcon from "icon:receipt-fill";
import chanceIcon from "icon:seal-question-fill";
import sirenIcon from "icon:siren-fill";
import trainIcon from "icon:train-fill";
import chestIcon from "icon:treasure-chest-fill";
import { useMemo } from "preact/hooks";
import { Icon } from "../design/Icon";
import { SmallPiles } from "../pieces/Piles";
import { Token } from "../widgets/Token";
import { HOTEL } from "./deeds";
import { FittedText } from "./FittedText";
import type { TileFacts } from "./tileFacts";

const ICONS: Partial<Record<string, string>> = {
  go: arrowIcon,
  railroad: trainIcon,
  utility: bulbIcon,
  water: dropIcon,
  tax: receiptIcon,
  jail: lockIcon,
  go_to_jail: sirenIcon,
  free_parking: parkingIcon,
  chance: chanceIcon,
  chest: chestIcon,
};

interface Props {
  facts: TileFacts;
  opened: boolean;
  tabStop: boolean;
  onClick: () => void;
}

/** One square, on a whole board or as a card of the stretch. It fills the element that holds it. */
export function Tile({ facts, opened, tabStop, onClick }: Props) {
  // A move changes a square or two, and the others are not drawn again.
  const written = JSON.stringify(facts);
  const face = useMemo(() => <TileFace {...(JSON.parse(written) as TileFacts)} />, [written]);
  return (
    <button
      type="button"
      class={facts.marked ? "tile marked" : "tile"}
      aria-label={facts.description}
      aria-expanded={opened}
      tabIndex={tabStop ? 0 : -1}
      onClick={onClick}
    >
      {face}
    </button>
  );
}

function TileFace({ name, reading, picture, colour, line, amount, deed, letters, piles }: TileFacts) {
  const icon = ICONS[picture];
  const looks = [colour ? "street" : amount || deed ? "priced" : "plain", picture, line && "line"];
  return (
    <span class={["tile-face", ...looks.map((look) => look && `is-${look}`)].filter(Boolean).join(" ")}>
      <span class="tile-head" style={{ backgroundColor: colour }}>
        {icon && <Icon path={icon} />}
        {deed && deed.houses > 0 && <Buildings {...deed} />}
        <SmallPiles piles={piles} />
        {letters.map((letter) => (
          <b key={letter} class="letter">
            {letter}
          </b>
        ))}
      </span>
      <FittedText class="tile-name" text={name} beneath={reading} />
      {deed ? (
        <span class={`tile-foot owned ${deed.mine ? "mine" : ""} ${deed.mortgaged ? "mortgaged" : ""}`}>
          <Token player={deed.owner} />
          <FittedText class="tile-rent" text={amount} />
          <FittedText class="tile-owner" text={deed.ownerName} />
        </span>
      ) : (
        amount && <FittedText class="tile-foot" text={amount} />
      )}
    </span>
  );
}

function Buildings({ houses, dormant }: { houses: number; dormant: boolean }) {
  const icons = houses === HOTEL ? [hotelIcon] : Array<string>(houses).fill(houseIcon);
  return (
    <span class={`buildings ${houses === HOTEL ? "hotel" : ""} ${dormant ? "dormant" : ""}`}>
      {icons.map((icon, place) => (
        <Icon key={place} path={icon} />
      ))}
    </span>
  );
}
