import { step } from "@clanmelee/grid";
import { DirectionPad, PadButton, useKeys, useTick, type Sprites } from "@clanmelee/grid/view";
import type { RankedRun } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { COUNTDOWN_MS } from "../src/levels/difficulty.ts";
import type { Run } from "../src/rules/run.ts";
import { TICK_MS } from "../src/rules/tick.ts";
import { Controls } from "./controls.ts";
import { begin, play, redo, undo, type History } from "./history.ts";
import { finalTally, Outcome, Verdict } from "./outcome.tsx";
import { Screen } from "./screen.tsx";
import type { SpriteName } from "./art/index.tsx";

const scrollTo = (element: HTMLElement | null): void => element?.scrollIntoView();

interface Props {
  start: Run;
  sprites: Sprites<SpriteName>;
  /** Missing for a run that the server has not started. */
  ranked: RankedRun | undefined;
  /** By this browser's clock, the time after which the server refuses the run. */
  dueAt: number;
  /** The button that starts another run. */
  again: ReactNode;
  onLeave: () => void;
}

/** One maze, from the countdown to the verdict. */
export function Session({ start, sprites, ranked, dueAt, again, onLeave }: Props): ReactNode {
  const [controls] = useState(() => new Controls());
  const [history, setHistory] = useState(() => begin(start));
  const [countdownMs, setCountdownMs] = useState(COUNTDOWN_MS);
  const [isPaused, setPaused] = useState(false);
  const [isOverdue, setOverdue] = useState(false);
  const { run, recording, hasUndone } = history;
  const handIn = hasUndone ? undefined : ranked?.handIn;
  const final = finalTally(run, handIn);

  function pause(): void {
    controls.steering.clear();
    setPaused(true);
  }

  function travel(through: (history: History) => History): void {
    pause();
    setHistory(through);
  }

  useTick(TICK_MS, !run.ending, () => {
    const move = controls.steering.take((direction) => run.tileAt(step(run.me, direction)) !== "wall");
    setOverdue(Date.now() > dueAt);
    if (document.hidden) return pause();
    // The first move cuts the countdown short, and any move ends a pause.
    if (!move && isPaused) return;
    if (!move && countdownMs > 0) return setCountdownMs(countdownMs - TICK_MS);
    const next = play(history, move ?? "wait");
    setCountdownMs(0);
    setPaused(false);
    setHistory(next);
    if (next.run.ending === "escaped" && !hasUndone) ranked?.finish(next.recording);
  });
  const togglePause = (): void => (isPaused ? setPaused(false) : pause());
  useKeys({ ...controls.keys, p: togglePause, z: () => travel(undo), y: () => travel(redo) });

  function whyUnranked(): string | undefined {
    if (!ranked) return "not logged in";
    if (hasUndone) return "you used undo";
    if (handIn?.verdict) return undefined;
    if (ranked.isReplaced) return "you started another run";
    if (isOverdue) return "paused for too long";
    if (handIn?.refusal) return "the server refused it";
    return run.ending && run.ending !== "escaped" ? "you did not reach the exit" : undefined;
  }

  function rankTag(): ReactNode {
    const reason = whyUnranked();
    if (reason) return <span className="tag">Unranked: {reason}</span>;
    return final ? <span className="tag good">Ranked</span> : <span className="tag">Not confirmed yet</span>;
  }

  function banner(): ReactNode {
    if (!run.ending) {
      if (isPaused) return <b className="brief">Paused. Move to go on.</b>;
      return countdownMs > 0 && <strong className="brief">Ready… {Math.ceil(countdownMs / 1000)}</strong>;
    }
    return (
      <>
        <Outcome ending={run.ending} final={final} />
        {handIn && <Verdict {...handIn} />}
        {again}
      </>
    );
  }

  return (
    <div ref={scrollTo} className="maze-session">
      <Screen run={run} sprites={sprites} score={final?.score ?? run.me.points} banner={banner()}>
        <div className="row">
          <DirectionPad verb="Move" actionFor={(direction) => controls.steering.actionFor(direction)} />
          <div className="maze-buttons">
            <PadButton action={controls.trigger} className={controls.isAiming ? "primary" : undefined}>
              Fire <kbd>X</kbd>
            </PadButton>
            <PadButton action={controls.toggle}>
              Swap <kbd>T</kbd>
            </PadButton>
          </div>
        </div>
        <div className="maze-buttons">
          <button disabled={run.ticks === 0} onClick={() => travel(undo)}>
            Undo <kbd>Z</kbd>
          </button>
          <button disabled={run.ticks === recording.length} onClick={() => travel(redo)}>
            Redo <kbd>Y</kbd>
          </button>
          <button disabled={run.ending !== undefined} onClick={togglePause}>
            {isPaused ? "Go on" : "Pause"} <kbd>P</kbd>
          </button>
          <button onClick={onLeave}>Menu</button>
        </div>
        {rankTag()}
      </Screen>
    </div>
  );
}
