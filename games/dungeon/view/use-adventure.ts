import { Steering, useTick } from "@clanmelee/grid/view";
import type { Action } from "@clanmelee/sdk/dungeon";
import { useEffect, useState } from "react";
import { TICK_MS, type Dungeon } from "../src/rules/dungeon.ts";
import { advance, copyRun, goOn, isBetweenLevels, retry, startRun, type Run } from "../src/rules/run.ts";

const EXIT_PAUSE_MS = 1490;

export interface Adventure {
  run: Run;
  /** Why the last action could not be done. */
  complaint: string | undefined;
  /** Time stands still until the next action. */
  isPaused: boolean;
  steering: Steering<Action>;
  pause: () => void;
  restartLevel: () => void;
}

/** A person's run. It does not tick while it `isHeld`. Out of real time it ticks only for an action. */
export function useAdventure(levels: Dungeon[], isRealTime: boolean, isHeld: boolean): Adventure {
  const [atEntrance, setAtEntrance] = useState(() => startRun(levels, Infinity));
  const [run, setRun] = useState(atEntrance);
  const [complaint, setComplaint] = useState<string>();
  const [isPaused, setPaused] = useState(true);
  const [steering] = useState(() => new Steering<Action>());

  function pause(): void {
    steering.clear();
    setPaused(true);
  }

  function begin(start: Run): void {
    pause();
    setAtEntrance(start);
    setRun(start);
    setComplaint(undefined);
  }

  useTick(TICK_MS, !isHeld && !run.dungeon.ending, () => {
    const action = steering.take();
    if (!action && (isPaused || !isRealTime)) return;
    const next = copyRun(run);
    const refusal = advance(next, action ?? "wait");
    if (action) setComplaint(refusal);
    // What is chosen in the inventory takes its tick, but leaves time to look at the board again.
    if (action && !/^(equip|unequip|drink)/.test(action)) setPaused(false);
    setRun(next);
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

  return { run, complaint, isPaused, steering, pause, restartLevel };
}
