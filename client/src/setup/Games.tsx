import { useContext, useState } from "preact/hooks";
import { TakeHome } from "../archive/TakeHome";
import { KeyContext } from "../gateway/desk";
import type { ShelvedGame } from "../gen/protos/lobby_pb";
import { CatalogueContext } from "../i18n/context";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { lobby } from "./lobbyApi";
import { Problem } from "./Problem";
import "./setup.css";
import { useErrand, useLookUp } from "./useLobby";

const FLAGS_SHOWN = 8;

/** The games on the host's machine, to resume, replay or take home. `few` are shown until more are asked for. */
export function Games({ few = 10 }: { few?: number }) {
  const { world } = useRoom();
  const { say } = useWords();
  const [listed, refresh] = useLookUp(lobby.listGames, `${world.game} ${world.phase}`);
  const { run, busy, refusal } = useErrand();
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
  function turnTo(name: string) {
    setLeavingFor(undefined);
    void (name ? run(lobby.openGame, { name }) : run(lobby.newGame, {})).then(refresh);
  }

  const isRunning = world.clock?.running === true;
  const leaveFor = isRunning ? setLeavingFor : turnTo;
  const newGame = (
    <Button busy={busy} onClick={() => leaveFor("")}>
      {say("ui.games.new")}
    </Button>
  );
  return (
    <Card title={say("ui.games.title")} aside={!isEmpty && newGame}>
      <p class="faint">{isEmpty ? say("ui.games.orNew") : say("ui.games.kept", { name: current?.name })}</p>
      {interrupted && <p class="note">{say("ui.games.interrupted", { name: interrupted.name })}</p>}
      <Problem refusal={refusal} />
      {leavingFor !== undefined && (
        <div class="warning" role="alert">
          <p>{say("ui.games.sure")}</p>
          <Button tone="danger" onClick={() => turnTo(leavingFor)}>
            {say("ui.confirm")}
          </Button>
          <Button focused onClick={() => setLeavingFor(undefined)}>
            {say("ui.cancel")}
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
            {say("ui.games.all", { count: others.length })}
          </Button>
        </div>
      )}
    </Card>
  );
}

function Game({ game, busy, onOpen }: { game: ShelvedGame; busy: boolean; onOpen: () => void }) {
  const { say, tell, country } = useWords();
  const { language } = useContext(CatalogueContext);
  const key = useContext(KeyContext);
  const [takingHome, setTakingHome] = useState(false);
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
            {tell({ key: `ui.preset.${preset}`, facts: { name: preset } })}{" "}
            <span role="img" aria-label={game.countries.map(country).join(", ")}>
              {flags.slice(0, FLAGS_SHOWN).join(" ")}
              {flags.length > FLAGS_SHOWN && ` +${flags.length - FLAGS_SHOWN}`}
            </span>
            {" · "}
            {say("ui.games.players", { players })}
            {" · "}
            {tell({ key: `ui.games.phase.${phase}`, facts: { minutes } })}
          </small>
        )}
        {obstacle && <small class="obstacle">{tell({ key: `ui.games.${obstacle}` })}</small>}
      </div>
      <div class="controls">
        {!obstacle && (
          <Button tone={phase === "ended" ? undefined : "main"} busy={busy} onClick={onOpen}>
            {say(phase === "playing" ? "ui.games.resume" : "ui.games.open")}
          </Button>
        )}
        {hasPast && (
          <a
            class="button"
            href={`/replay?game=${encodeURIComponent(name)}#${key}`}
            target="_blank"
            rel="noreferrer"
          >
            {say("ui.games.replay")}
          </a>
        )}
        {isReadable && (
          <Button onClick={() => setTakingHome(!takingHome)}>
            {say(takingHome ? "ui.close" : "ui.games.takeHome")}
          </Button>
        )}
      </div>
      {takingHome && <TakeHome game={name} />}
    </li>
  );
}
