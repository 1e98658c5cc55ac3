import { useContext, useState } from "preact/hooks";
import { ExportGame } from "../archive/ExportGame";
import { useHostDescription } from "../console/host/useHostDescription";
import { EditionFlag } from "../design/Flag";
import { KeyContext } from "../gateway/httpApi";
import { useHttpQuery, useHttpRequest } from "../gateway/httpHooks";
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
  const [listed, refresh] = useHttpQuery(lobby.listGames, `${world.game} ${world.phase}`);
  const { run, busy, refusal } = useHttpRequest();
  const host = useHostDescription();
  const [all, setAll] = useState(false);
  const [leavingFor, setLeavingFor] = useState<string>();
  const current = listed?.games.find((game) => game.current);
  const isEmpty = world.phase === "lobby" && world.players.length === 0;
  const stored = listed?.games.filter((game) => !game.current) ?? [];
  // After a crash the host begins with an empty game, while the phones wait for the one that was under way.
  const interrupted = isEmpty
    ? stored.find(({ phase, obstacle }) => phase === "playing" && !obstacle)
    : undefined;
  const others = interrupted ? [interrupted, ...stored.filter((game) => game !== interrupted)] : stored;
  if (!listed || (others.length === 0 && isEmpty)) return null;

  /** With no name, to a new game. */
  function goTo(name: string) {
    setLeavingFor(undefined);
    void (name ? run(lobby.openGame, { name }) : run(lobby.newGame, {})).then(refresh);
  }

  const isRunning = world.clock?.running === true;
  const leaveFor = isRunning ? setLeavingFor : goTo;
  const newGame = (
    <Button busy={busy} onClick={() => leaveFor("")}>
      {tell("ui.games.new")}
    </Button>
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
          <Button tone="danger" onClick={() => goTo(leavingFor)}>
            {tell("ui.confirm")}
          </Button>
          <Button focused onClick={() => setLeavingFor(undefined)}>
            {tell("ui.cancel")}
          </Button>
        </div>
      )}
      {others.length > 0 && (
        <ul class="rows games">
          {others.slice(0, all ? undefined : few).map((game) => (
            <Game key={game.name} game={game} busy={busy} onOpen={() => leaveFor(game.name)} />
          ))}
        </ul>
      )}
      {others.length > few && !all && (
        <div class="controls">
          <Button tone="quiet" onClick={() => setAll(true)}>
            {tell("ui.games.all", { count: others.length })}
          </Button>
        </div>
      )}
    </Card>
  );
}

function Game({ game, busy, onOpen }: { game: ShelvedGame; busy: boolean; onOpen: () => void }) {
  const { tell, say, country } = useTranslator();
  const { language } = useContext(CatalogueContext);
  const key = useContext(KeyContext);
  const [exporting, setExporting] = useState(false);
  const { name, preset, phase, players, minutes, obstacle, flags } = game;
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
        {isReadable && (
          <Button onClick={() => setExporting(!exporting)}>
            {tell(exporting ? "ui.close" : "ui.games.takeHome")}
          </Button>
        )}
      </div>
      {exporting && <ExportGame game={name} />}
    </li>
  );
}
