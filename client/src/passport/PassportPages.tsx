import passportIcon from "icon:identification-badge-fill";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Flag } from "../design/Flag";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Icon } from "../design/Icon";
import { Tabs } from "../widgets/Tabs";
import { CountryPage } from "./CountryPage";
import { FrontPage } from "./FrontPage";

const FRONT = "";

/** The pages lie side by side between the covers. A swipe turns them, and so does the thumb index. */
export function PassportPages({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const { tell, country: nameOf } = useTranslator();
  const countries = room.world.phase === "lobby" ? [] : room.countryIds;
  const ids = [FRONT, ...countries];
  const singing = room.offered({ kind: "sing", player: holder.id }).map(({ country }) => country);
  const [first] = useState(ids.indexOf(singing[0] ?? FRONT));
  const [open, setOpen] = useState(first);
  const pages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => turn(pages.current, first, "instant"), [first]);

  const index = [
    { id: FRONT, label: tell("ui.passport.holder") },
    ...countries.map((id) => ({
      id,
      label: nameOf(id),
      icon: <Flag country={id} />,
      badge: Number(singing.includes(id)),
    })),
  ];

  return (
    <div class="passport-pages">
      <h2>
        <Icon path={passportIcon} /> {tell("ui.passport.title")}
      </h2>
      {countries.length > 0 && (
        <Tabs
          look="chips"
          label={tell("ui.passport.index")}
          tabs={index}
          current={ids[open] ?? FRONT}
          onChange={(id) => turn(pages.current, ids.indexOf(id), "auto")}
        />
      )}
      <div
        ref={pages}
        class="pages"
        tabIndex={0}
        role="group"
        aria-label={tell("ui.passport.title")}
        onScroll={({ currentTarget }) =>
          setOpen(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        <FrontPage holder={holder} />
        {countries.map((country) => (
          <CountryPage key={country} holder={holder} country={country} />
        ))}
      </div>
    </div>
  );
}

function turn(pages: HTMLElement | null, page: number, behavior: ScrollBehavior): void {
  pages?.scrollTo({ left: page * pages.clientWidth, behavior });
}
