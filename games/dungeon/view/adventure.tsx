import { counted } from "@clanmelee/engine/wording";
import { ARROW_KEYS, DirectionPad, useKeys } from "@clanmelee/grid/view";
import type { Action } from "@clanmelee/sdk/dungeon";
import { useState, type ReactNode } from "react";
import { describeEnding } from "../src/endings.ts";
import type { Dungeon } from "../src/rules/dungeon.ts";
import { isBetweenLevels, type Run } from "../src/rules/run.ts";
import { Inventory } from "./inventory.tsx";
import { Screen } from "./screen.tsx";
import { tipFor } from "./tips.ts";
import { useAdventure } from "./use-adventure.ts";

interface Props {
  levels: Dungeon[];
  isRealTime: boolean;
  onLeave: () => void;
}

function Verdict({ run, onRetry, onLeave }: { run: Run; onRetry: () => void } & Pick<Props, "onLeave">): ReactNode {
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
      <button className="primary" onClick={hasWon ? onLeave : onRetry}>
        {hasWon ? "Play again" : "Try again (R)"}
      </button>
    </>
  );
}

export function Adventure({ levels, isRealTime, onLeave }: Props): ReactNode {
  const [isRummaging, setRummaging] = useState(false);
  const adventure = useAdventure(levels, isRealTime, isRummaging);
  const { run, complaint, isPaused, steering, pause, restartLevel } = adventure;
  const { ending, hero } = run.dungeon;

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
    ["Enter", "Use", () => steering.tap("use")],
    ["F", "Put away", () => steering.tap("unequip")],
    ["D", "Drop bomb", () => steering.tap("drop")],
    ["L", "Light bomb", () => steering.tap("light")],
    isRealTime ? ["P", "Pause", pause] : ["W", "Wait", () => steering.tap("wait")],
    ["R", "Restart level", restartLevel],
  ];
  const keys = Object.fromEntries(commands.map(([key, , press]) => [key.toLowerCase(), press]));
  useKeys(isRummaging ? {} : { ...steering.keys(ARROW_KEYS), ...keys });

  return (
    <Screen run={run} banner={ending && <Verdict run={run} onRetry={restartLevel} onLeave={onLeave} />}>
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
        <button onClick={onLeave}>Leave game</button>
      </div>
      {isRummaging && <Inventory hero={hero} onClose={closeInventory} />}
    </Screen>
  );
}
