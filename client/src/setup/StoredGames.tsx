import { useContext, useState } from "preact/hooks";
import { ExportGame } from "../archive/ExportGame";
import { useHostDescription } from "../console/host/useHostDescription";
import { areOfOneCourse, byCourse } from "../courses/courses";
import { CurrentTitle } from "../courses/CurrentTitle";
import { TitleForm } from "../courses/TitleForm";
import { announceNewGames, useGames } from "../courses/useGames";
import { EditionFlag } from "../design/Flag";
import { KeyContext } from "../gateway/httpApi";
import { useHttpRequest } from "../gateway/httpHooks";
import { CourseService } from "../gen/protos/courses_pb";
import type { ShelvedGame } from "../gen/protos/lobby_pb";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { lobby } from "./lobbyApi";
import "./setup.css";

const FLAGS_SHOWN = 8;

/** The games on the host's machine, to resume, replay or take home. `few` are shown until more are asked for. */
export function StoredGames({ few = 10 }: { few?: number }) {
  const { world } = useRoom();
  const { tell } = useTranslator();
  const { games, courses, current } = useGames();
  const { run, busy, refusal } = useHttpRequest();
  const host = useHostDescription();
  const [all, setAll] = useState(false);
  const [leavingFor, setLeavingFor] = useState<{ leave: () => Promise<unknown> }>();
  const isEmpty = world.phase === "lobby" && world.players.length === 0;
  const stored = games.filter((game) => !game.current);
  // After a crash the host begins with an empty game, while the phones wait for the one that was under way.
  const interrupted = isEmpty
    ? stored.find(({ phase, obstacle }) => phase === "playing" && !obstacle)
    : undefined;
  const others = interrupted ? [interrupted, ...stored.filter((game) => game !== interrupted)] : stored;
  if (games.length === 0 || (others.length === 0 && isEmpty)) return null;

  function go(leave: () => Promise<unknown>) {
    setLeavingFor(undefined);
    void leave().then(announceNewGames);
  }

  const leaveFor = world.clock?.running ? (leave: () => Promise<unknown>) => setLeavingFor({ leave }) : go;
  const playAgain = (game: string) => leaveFor(() => run(CourseService.method.playAgain, { game }));
  const newGame = (
    <Button busy={busy} onClick={() => leaveFor(() => run(lobby.newGame, {}))}>
      {tell("ui.games.new")}
    </Button>
  );
  // The rest of the open game's course is always in sight.
  const shown = others.filter(
    (game, place) => all || place < few || (current?.course && areOfOneCourse(game, current)),
  );
  return (
    <Card title={tell(host?.teacher ? "ui.host.games" : "ui.games.title")} aside={!isEmpty && newGame}>
      <p class="faint">{isEmpty ? tell("ui.games.orNew") : tell("ui.games.kept", { name: current?.name })}</p>
      {host?.teacher && <p class="faint">{tell("ui.host.erases", { count: host.eraseAfterDays })}</p>}
      {interrupted && <p class="note">{tell("ui.games.interrupted", { name: interrupted.name })}</p>}
      <RefusalAlert refusal={refusal} />
      {leavingFor !== undefined && (
        <div class="warning" role="alert">
          <p>{tell("ui.games.sure")}</p>
          <Button tone="danger" onClick={() => go(leavingFor.leave)}>
            {tell("ui.confirm")}
          </Button>
          <Button focused onClick={() => setLeavingFor(undefined)}>
            {tell("ui.cancel")}
          </Button>
        </div>
      )}
      {world.phase !== "lobby" && (
        <div class="controls">
          <CurrentTitle />
          <Button busy={busy} onClick={() => playAgain("")}>
            {tell("courses.again")}
          </Button>
        </div>
      )}
      {byCourse(shown).map((course) => (
        <div key={course[0]?.course}>
          {courses.length > 0 && (
            <h3>
              <bdi>{[course[0]?.course].find(Boolean) ?? tell("courses.other")}</bdi>
            </h3>
          )}
          <ul class="rows games">
            {course.map((game) => (
              <Game
                key={game.name}
                {...{ game, courses, busy }}
                onOpen={() => leaveFor(() => run(lobby.openGame, { name: game.name }))}
                onAgain={() => playAgain(game.name)}
              />
            ))}
          </ul>
        </div>
      ))}
      {shown.length < others.length && (
        <div class="controls">
          <Button tone="quiet" onClick={() => setAll(true)}>
            {tell("ui.games.all", { count: others.length })}
          </Button>
        </div>
      )}
    </Card>
  );
}

interface GameProps {
  game: ShelvedGame;
  courses: string[];
  busy: boolean;
  onOpen: () => void;
  onAgain: () => void;
}

function Game({ game, courses, busy, onOpen, onAgain }: GameProps) {
  const { tell, say, country } = useTranslator();
  const { language } = useContext(CatalogueContext);
  const key = useContext(KeyContext);
  const [exporting, setExporting] = useState(false);
  const [renaming, setRenaming] = useState(false);
  const { name, title, preset, phase, players, minutes, obstacle, flags } = game;
  // An erased game has no time of day, and in a database no folder's date either.
  const date = new Date(Number(game.wallMs)).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const isReadable = obstacle === "" || obstacle === "in_use";
  const hasPast = isReadable && phase !== "lobby";

  return (
    <li>
      <div>
        {title && (
          <b>
            <bdi>{title}</bdi> ·{" "}
          </b>
        )}
        {game.wallMs > 0 && <b>{date}</b>} <bdi class="faint">{name}</bdi>
        {isReadable && (
          <small>
            {say({ key: `ui.preset.${preset}`, facts: { name: preset } })}{" "}
            <span role="img" aria-label={game.countries.map(country).join(", ")}>
              {flags.slice(0, FLAGS_SHOWN).map((emoji, place) => (
                <EditionFlag key={place} emoji={emoji} />
              ))}
              {flags.length > FLAGS_SHOWN && ` +${flags.length - FLAGS_SHOWN}`}
            </span>
            {" · "}
            {tell("ui.games.players", { players })}
            {" · "}
            {say({ key: `ui.games.phase.${phase}`, facts: { minutes } })}
          </small>
        )}
        {obstacle && <small class="obstacle">{say({ key: `ui.games.${obstacle}` })}</small>}
      </div>
      <div class="controls">
        {!obstacle && (
          <Button tone={phase === "ended" ? undefined : "main"} busy={busy} onClick={onOpen}>
            {tell(phase === "playing" ? "ui.games.resume" : "ui.games.open")}
          </Button>
        )}
        {hasPast && (
          <a
            class="button"
            href={`/replay?game=${encodeURIComponent(name)}#${key}`}
            target="_blank"
            rel="noreferrer"
          >
            {tell("ui.games.replay")}
          </a>
        )}
        {hasPast && (
          <Button busy={busy} onClick={onAgain}>
            {tell("courses.again")}
          </Button>
        )}
        {!obstacle && <Button onClick={() => setRenaming(!renaming)}>{tell("courses.rename")}</Button>}
        {isReadable && (
          <Button onClick={() => setExporting(!exporting)}>
            {tell(exporting ? "ui.close" : "ui.games.takeHome")}
          </Button>
        )}
      </div>
      {renaming && (
        <TitleForm
          game={game}
          courses={courses}
          onSaved={() => {
            setRenaming(false);
            announceNewGames();
          }}
        />
      )}
      {exporting && <ExportGame game={name} />}
    </li>
  );
}
