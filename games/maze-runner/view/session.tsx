import { step } from "@clanmelee/grid";
import { DirectionPad, PadButton, useKeys, useTick, type Sprites } from "@clanmelee/grid/view";
import type { HighScoreClient } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { COUNTDOWN_MS } from "../src/levels/difficulty.ts";
import type { Run } from "../src/rules/run.ts";
import { TICK_MS } from "../src/rules/tick.ts";
import { Controls } from "./controls.ts";
import { begin, play, redo, undo, type History } from "./history.ts";
import { Outcome, Verdict } from "./outcome.tsx";
import { Screen } from "./screen.tsx";
import type { SpriteName } from "./art/index.tsx";

const scrollTo = (element: HTMLElement | null): void => element?.scrollIntoView();

interface Props {
  start: Run;
  sprites: Sprites<SpriteName>;
  /** Missing for a run that the server has not started. */
  handIn: ((recording: string) => ReturnType<HighScoreClient["handIn"]>) | undefined;
  /** The button that starts another run. */
  again: ReactNode;
  onLeave: () => void;
}

/** One maze, from the countdown to the verdict. */
export function Session({ start, sprites, handIn, again, onLeave }: Props): ReactNode {
  const [controls] = useState(() => new Controls());
  const [history, setHistory] = useState(() => begin(start));
  const [countdownMs, setCountdownMs] = useState(COUNTDOWN_MS);
  const [isPaused, setPaused] = useState(false);
  const submitting = useMutation({ mutationFn: handIn });
  const { run, recording, hasUndone } = history;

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
    if (document.hidden) return pause();
    // The first move cuts the countdown short, and any move ends a pause.
    if (!move && isPaused) return;
    if (!move && countdownMs > 0) return setCountdownMs(countdownMs - TICK_MS);
    const next = play(history, move ?? "wait");
    setCountdownMs(0);
    setPaused(false);
    setHistory(next);
    if (next.run.ending === "escaped" && handIn && !hasUndone) submitting.mutate(next.recording);
  });
  const togglePause = (): void => (isPaused ? setPaused(false) : pause());
  useKeys({ ...controls.keys, p: togglePause, z: () => travel(undo), y: () => travel(redo) });

  function banner(): ReactNode {
    if (!run.ending) {
      if (isPaused) return <b className="brief">Paused. Move to go on.</b>;
      return countdownMs > 0 && <strong className="brief">Ready… {Math.ceil(countdownMs / 1000)}</strong>;
    }
    return (
      <>
        <Outcome run={run} />
        {!submitting.isIdle && !hasUndone && <Verdict verdict={submitting.data} error={submitting.error} />}
        {again}
      </>
    );
  }

  return (
    <div ref={scrollTo} className="maze-session">
      <Screen run={run} sprites={sprites} banner={banner()}>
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
        {handIn && !hasUndone ? (
          <span className="tag good">Ranked</span>
        ) : (
          <span className="tag">Unranked: {handIn ? "you used undo" : "not logged in"}</span>
        )}
      </Screen>
    </div>
  );
}
