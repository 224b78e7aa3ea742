import { recordMove } from "@clanmelee/grid";
import { Steering, useTick } from "@clanmelee/grid/view";
import type { Action } from "@clanmelee/sdk/dungeon";
import { useEffect, useState } from "react";
import { makeDungeons } from "../src/levels/index.ts";
import { TICK_MS } from "../src/rules/dungeon.ts";
import { advance, copyRun, goOn, isBetweenLevels, retry, rules, type Run } from "../src/rules/run.ts";
import { progressOf, restore, type Attempt, type SavedGame } from "./saved-game.ts";

const EXIT_PAUSE_MS = 1490;

export interface Adventure {
  run: Run;
  /** Why the last action could not be done. */
  complaint: string | undefined;
  /** Time stands still until the next action. */
  isPaused: boolean;
  steering: Steering<Action>;
  pause: () => void;
  togglePause: () => void;
  restartLevel: () => void;
}

/** A person's run. It does not tick while it `isHeld`. Out of real time it ticks only for an action. */
export function useAdventure(game: SavedGame, onSave: (game: SavedGame) => void, isHeld: boolean): Adventure {
  const [attempt, setAttempt] = useState(() => restore(makeDungeons(game.randomState, game.design), game.progress));
  const { atEntrance, run, recording } = attempt;
  const [complaint, setComplaint] = useState<string>();
  const [isPaused, setPaused] = useState(true);
  const [steering] = useState(() => new Steering<Action>());

  function pause(): void {
    steering.clear();
    setPaused(true);
  }

  function update(next: Attempt): void {
    setAttempt(next);
    onSave({ ...game, progress: progressOf(next) });
  }

  function begin(start: Run): void {
    pause();
    update({ atEntrance: start, run: start, recording: "" });
    setComplaint(undefined);
  }

  useTick(TICK_MS, !isHeld && !run.dungeon.ending, () => {
    const action = steering.take();
    if (!action && (isPaused || !game.isRealTime)) return;
    const next = copyRun(run);
    const refusal = advance(next, action ?? "wait");
    if (action) setComplaint(refusal);
    // What is chosen in the inventory takes its tick, but leaves time to look at the board again.
    if (action && !/^(equip|unequip|drink)/.test(action)) setPaused(false);
    update({ atEntrance, run: next, recording: recording + recordMove(rules.moves, action ?? "wait") });
  });

  useTick(EXIT_PAUSE_MS, isBetweenLevels(run), () => {
    const next = copyRun(run);
    goOn(next);
    begin(next);
  });

  // Enemies must not close in while the player is in another window.
  useEffect(() => {
    const rest = (): void => setPaused(true);
    addEventListener("blur", rest);
    return () => removeEventListener("blur", rest);
  }, []);

  function restartLevel(): void {
    const { ending } = run.dungeon;
    if (ending !== "passed") begin(retry(atEntrance, ending !== undefined));
  }

  const togglePause = (): void => (isPaused ? setPaused(false) : pause());
  return { run, complaint, isPaused, steering, pause, togglePause, restartLevel };
}
