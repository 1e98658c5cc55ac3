import buildings from "icon:buildings-fill";
import crown from "icon:crown-fill";
import tulip from "icon:flower-tulip-fill";
import lighthouse from "icon:lighthouse-fill";
import lightning from "icon:lightning-fill";
import mask from "icon:mask-happy-fill";
import sailboat from "icon:sailboat-fill";
import storefront from "icon:storefront-fill";
import train from "icon:train-fill";
import tram from "icon:cable-car-fill";
import palm from "icon:tree-palm-fill";
import type { ComponentChildren } from "preact";
import { groupColour } from "../board/deeds";
import { useCountryLook } from "../design/countryLook";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { groupOf, heldOfGroup } from "./groups";
import "./deed-face.css";

/** Each group has a sight of its own, and so is not told by its colour alone. */
const SIGHTS: Record<string, string> = {
  brown: storefront,
  light_blue: sailboat,
  pink: tulip,
  orange: tram,
  red: mask,
  yellow: lighthouse,
  green: palm,
  dark_blue: crown,
  railroad: train,
  utility: lightning,
};

interface Props {
  country: string;
  number: number;
}

/** A little poster: the group's sight under a sky of its colour, on the ground of its country. */
export function DeedPicture({ country, number }: Props) {
  const square = useRoom().edition(country).squares[number];
  return (
    <span
      class="deed-picture country sunburst"
      style={{ ...useCountryLook(country), "--group": groupColour(square) }}
    >
      <span class="deed-sun">
        <Icon path={SIGHTS[square?.group ?? ""] ?? buildings} />
      </span>
      <span class="deed-ground patterned">
        <Flag country={country} />
      </span>
    </span>
  );
}

interface FaceProps extends Props {
  /** With a player, it shows how much of the group they hold. */
  player?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A deed as a card. It is made of spans, so that it may stand in a label. */
export function DeedFace({ country, number, player, class: more = "", children }: FaceProps) {
  const { square } = useTranslator();
  const reading = useRoom().edition(country).squares[number]?.reading;
  return (
    <span class={`deed-face ${more}`}>
      <DeedPicture country={country} number={number} />
      <span class="deed-print">
        <span class="deed-title">
          <bdi>{square(number, country)}</bdi> {player && <GroupPips {...{ country, number, player }} />}
        </span>{" "}
        {reading && <small>{reading} </small>}
        {children}
      </span>
    </span>
  );
}

function GroupPips({ country, number, player }: Props & { player: string }) {
  const room = useRoom();
  const label = useTranslator().tell("ui.lot.group", heldOfGroup(player, country, number, room));
  return (
    <span
      class="group-pips"
      role="img"
      aria-label={label}
      style={{ "--group": groupColour(room.edition(country).squares[number]) }}
    >
      {groupOf(room, country, number).map(({ square, owner }) => (
        <i key={square} class={owner === player ? "held" : owner ? "taken" : ""} />
      ))}
    </span>
  );
}
