import { useEffect, useRef, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { choicesOnBoard } from "../moves/choices";
import { useRoom } from "../room/context";
import { DeedCard } from "./DeedCard";
import { OpenedSquare } from "./OpenedSquare";
import { Tile } from "./Tile";
import { tileFacts } from "./tileFacts";

const ARROW_STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * A board's squares, and the card of the one that has been tapped. They are one stop for the Tab key, at `first`,
 * and the arrows walk round them. `holder` goes on the element that holds both.
 */
export function useTiles(country: string, player: string | undefined, first = 0) {
  const room = useRoom();
  const translator = useTranslator();
  const [opened, setOpened] = useState<number>();
  const ref = useRef<HTMLElement>(null);

  // A card from which a choice was made has done its job, and would hide the move.
  const offersChoice = choicesOnBoard(room, country).some(
    ({ squares }) => squares.length === 1 && squares[0] === opened,
  );
  useEffect(
    () => (offersChoice ? () => setOpened((now) => (now === opened ? undefined : now)) : undefined),
    [offersChoice, opened],
  );

  /** The focus goes back to the square, or it would be lost with the card. */
  function close() {
    ref.current?.querySelector("dialog")?.close();
    ref.current?.querySelector<HTMLElement>(".tile[aria-expanded=true]")?.focus();
    setOpened(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" && opened !== undefined) {
      event.preventDefault();
      close();
    }
    const buttons = [...(ref.current?.querySelectorAll<HTMLElement>(".tile") ?? [])];
    const from = buttons.findIndex((button) => button === event.target);
    const step = ARROW_STEPS[event.key];
    if (from < 0 || !step) return;
    event.preventDefault();
    buttons.at((from + step) % buttons.length)?.focus();
  }

  const facts = tileFacts(country, player, room, translator);
  const tiles = facts.map((square, number) => (
    <Tile
      key={number}
      facts={square}
      opened={number === opened}
      tabStop={number === (opened ?? first)}
      onClick={() => setOpened(number === opened ? undefined : number)}
    />
  ));
  const card = opened !== undefined && (
    <OpenedSquare label={facts[opened]?.name ?? ""} board={ref.current} onClose={close}>
      <DeedCard country={country} number={opened} player={player} onClose={close} />
    </OpenedSquare>
  );
  const holder = { ref, onKeyDown, "aria-label": translator.tell("ui.board.of", { country }) };
  return { facts, tiles, card, holder };
}
