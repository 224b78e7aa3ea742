import { useState } from "react";
import type { Direction } from "../src/index.ts";
import type { KeyAction, KeyActions } from "./use-keys.ts";

/** A finger stays on a key for a while even in a tap, which must not count as a second step. */
const HOLD_MS = 170;
const TAPS_KEPT = 3;

export const ARROW_KEYS = { arrowup: "up", arrowright: "right", arrowdown: "down", arrowleft: "left" } as const;

/** Turns presses into at most one direction a tick. A tap between two ticks is kept, and a held key repeats. */
export class Steering {
  #taps: Direction[] = [];
  readonly #heldSince = new Map<Direction, number>();

  actionFor(direction: Direction): KeyAction {
    return {
      press: () => {
        if (this.#taps.length < TAPS_KEPT) this.#taps.push(direction);
        this.#heldSince.delete(direction);
        this.#heldSince.set(direction, performance.now());
      },
      release: () => this.#heldSince.delete(direction),
    };
  }

  /** For `useKeys`. */
  keys(directions: Readonly<Record<string, Direction>>): KeyActions {
    return Object.fromEntries(Object.entries(directions).map(([key, direction]) => [key, this.actionFor(direction)]));
  }

  /** Call it once a tick. */
  take(): Direction | undefined {
    const latest = [...this.#heldSince].at(-1);
    return this.#taps.shift() ?? (latest && performance.now() - latest[1] >= HOLD_MS ? latest[0] : undefined);
  }

  clear(): void {
    this.#taps = [];
    this.#heldSince.clear();
  }
}

export function useSteering(): Steering {
  return useState(() => new Steering())[0];
}
