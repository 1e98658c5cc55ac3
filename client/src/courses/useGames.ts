import { useEffect } from "preact/hooks";
import { useHttpQuery } from "../gateway/httpHooks";
import { useRoom } from "../room/context";
import { lobby } from "../setup/lobbyApi";

const changes = new EventTarget();

/** Every list of games on the page is then read again. */
export function announceNewGames(): void {
  changes.dispatchEvent(new Event("change"));
}

/** The host's games. None until it has answered, and none where the console is not served by a host. */
export function useGames() {
  const { world } = useRoom();
  const [listed, refresh] = useHttpQuery(lobby.listGames, `${world.game} ${world.phase}`);
  useEffect(() => {
    changes.addEventListener("change", refresh);
    return () => changes.removeEventListener("change", refresh);
  }, [refresh]);
  const games = listed?.games ?? [];
  const courses = [...new Set(games.map(({ course }) => course).filter(Boolean))];
  return { games, courses, current: games.find((game) => game.current) };
}
