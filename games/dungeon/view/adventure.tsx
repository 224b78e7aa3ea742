import { counted } from "@clanmelee/engine/wording";
import { ARROW_KEYS, DirectionPad, useKeys } from "@clanmelee/grid/view";
import type { Action } from "@clanmelee/sdk/dungeon";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { describeEnding } from "../src/endings.ts";
import { isBetweenLevels, isOver, type Run } from "../src/rules/run.ts";
import { Inventory } from "./inventory.tsx";
import type { SavedGame } from "./saved-game.ts";
import { Screen } from "./screen.tsx";
import { tipFor } from "./tips.ts";
import { useAdventure } from "./use-adventure.ts";

interface Props {
  game: SavedGame;
  onSave: (game: SavedGame) => void;
  onPlayAgain: () => void;
  onLeave: () => void;
}

function Verdict({ run, onAgain }: { run: Run; onAgain: () => void }): ReactNode {
  const { ending, hero } = run.dungeon;
  if (isBetweenLevels(run)) return <b role="status">Level {run.level} passed!</b>;
  const hasWon = ending === "passed";
  return (
    <>
      <b role="alert">
        {hasWon
          ? `You have won, with ${counted(hero.inventory.treasure, "treasure")}!`
          : `You ${describeEnding(ending!)}.`}
      </b>
      <button className="primary" onClick={onAgain}>
        {hasWon ? "Play again" : "Try again"} (Enter)
      </button>
    </>
  );
}

export function Adventure({ game, onSave, onPlayAgain, onLeave }: Props): ReactNode {
  const { isRealTime } = game;
  const [isRummaging, setRummaging] = useState(false);
  const adventure = useAdventure(game, onSave, isRummaging);
  const { run, complaint, isPaused, steering, pause, togglePause, restartLevel } = adventure;
  const { ending, hero } = run.dungeon;
  const hasWon = isOver(run) && ending === "passed";
  const again = hasWon ? onPlayAgain : restartLevel;

  // The page's heading pushes the board off a low screen, and a link or a button that has the focus would take Enter.
  const frame = useRef<HTMLDivElement>(null);
  const isAtEntrance = run.dungeon.tick === 0;
  useEffect(() => {
    frame.current!.focus({ preventScroll: true });
    frame.current!.scrollIntoView({ block: "nearest" });
  }, [isAtEntrance]);

  function leave(): void {
    if (run.level === 1 || hasWon || confirm(`Give up this campaign at level ${run.level}? It cannot be continued.`))
      onLeave();
  }

  function openInventory(): void {
    pause();
    setRummaging(!ending);
  }

  function closeInventory(action?: Action): void {
    setRummaging(false);
    if (action) steering.tap(action);
  }

  const commands: [key: string, label: string, press: () => void][] = [
    ["E", "Inventory", openInventory],
    isOver(run) ? ["Enter", "Again", again] : ["Enter", "Use", () => steering.tap("use")],
    ["F", "Put away", () => steering.tap("unequip")],
    ["D", "Drop bomb", () => steering.tap("drop")],
    ["L", "Light bomb", () => steering.tap("light")],
    isRealTime ? ["P", isPaused ? "Go on" : "Pause", togglePause] : ["W", "Wait", () => steering.tap("wait")],
    ["R", "Restart level", restartLevel],
  ];
  const keys = Object.fromEntries(commands.map(([key, , press]) => [key.toLowerCase(), press]));
  useKeys(isRummaging ? {} : { ...steering.keys(ARROW_KEYS), ...keys });

  return (
    <div ref={frame} className="adventure" tabIndex={-1}>
      <Screen run={run} banner={ending && <Verdict run={run} onAgain={again} />}>
        <p className="hint" role="status">
          {complaint ? <b>{complaint}</b> : tipFor(run)}
          {isRealTime && isPaused && <b> Time stands still until you move.</b>}
        </p>
        <DirectionPad verb="Move" actionFor={(direction) => steering.actionFor(direction)} />
        <div className="commands">
          {commands.map(([key, label, press]) => (
            // With the focus, a button would take Enter from the game.
            <button key={key} onClick={press} onMouseDown={(event) => event.preventDefault()}>
              <kbd>{key}</kbd> {label}
            </button>
          ))}
          <button onClick={leave}>Leave game</button>
        </div>
        {isRummaging && <Inventory hero={hero} onClose={closeInventory} />}
      </Screen>
    </div>
  );
}
