import notesIcon from "icon:music-notes-fill";
import { useEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import type { News } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useIsRecent } from "../news/useIsRecent";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import "./singing.css";

const SONG_SECONDS = 45;

/** The anthem, for the table to sing along: until the singer is heard, or for a while if nobody need confirm it. */
export function Singing({ country }: { country: string }) {
  const room = useRoom();
  const { singers } = room.nation(country);
  const [granted] = useKeptNews(1, (news) =>
    news.sentence?.key === "event.CitizenshipGranted" && news.sentence.facts.country === country
      ? news
      : undefined,
  );
  if (room.world.phase !== "playing") return null;
  if (singers.length > 0) return <Song key={singers.join()} country={country} singers={singers} />;
  if (!granted || room.settings.anthem === "heard") return null;
  return <UnconfirmedSong key={idOf(granted)} country={country} granted={granted} />;
}

function UnconfirmedSong({ country, granted }: { country: string; granted: News }) {
  const singer = granted.sentence?.facts.player ?? "";
  return useIsRecent(granted, SONG_SECONDS) ? <Song country={country} singers={[singer]} /> : null;
}

function Song({ country, singers }: { country: string; singers: string[] }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [closed, setClosed] = useState(false);
  const { anthemTitle, anthemLines, anthemWithheld } = room.nation(country);
  const hearings = <Controls actions={room.offered({ kind: "hearAnthem", player: "", country })} />;
  // On a small screen the page may have been scrolled away from it.
  const section = useRef<HTMLElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: "nearest" }), []);
  if (closed)
    return (
      <div class="hearings" data-layer>
        {hearings}
      </div>
    );

  return (
    <section
      ref={section}
      class="stack song night sunburst"
      data-layer
      aria-label={tell("ui.anthem.of", { country })}
    >
      <span class="song-flag" aria-hidden="true">
        <Icon path={notesIcon} /> <Flag country={country} /> <Icon path={notesIcon} />
      </span>
      <p role="status">{tell("ui.song.call", { singers: singers.join(), country })}</p>
      {anthemTitle && <h2 dir="auto">{anthemTitle}</h2>}
      <p class="song-lines" dir="auto" tabIndex={0}>
        {anthemLines || (!anthemTitle && tell(anthemWithheld ? "ui.song.withheld" : "ui.song.none"))}
      </p>
      {hearings}
      <Button onClick={() => setClosed(true)}>{tell("ui.close")}</Button>
    </section>
  );
}
