import type { Direction } from "../src/index.ts";
import type { KeyAction, KeyActions } from "./use-keys.ts";

/** A finger stays on a key for a while even in a tap, which must not count as a second step. */
const HOLD_MS = 170;
const TAPS_KEPT = 3;

export const ARROW_KEYS = { arrowup: "up", arrowright: "right", arrowdown: "down", arrowleft: "left" } as const;

/** Turns presses into at most one move a tick. A tap between two ticks is kept, and a held key repeats. */
export class Steering<OtherMove = never> {
  #taps: (Direction | OtherMove)[] = [];
  readonly #heldSince = new Map<Direction, number>();
  readonly #moveFor: (direction: Direction) => Direction | OtherMove;

  /** `moveFor` is for a game in which a direction does not always mean a step. */
  constructor(moveFor: (direction: Direction) => Direction | OtherMove = (direction) => direction) {
    this.#moveFor = moveFor;
  }

  tap(move: Direction | OtherMove): void {
    if (this.#taps.length < TAPS_KEPT) this.#taps.push(move);
  }

  actionFor(direction: Direction): KeyAction {
    return {
      press: () => {
        this.tap(this.#moveFor(direction));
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

  /** Call it once a tick. Of the held keys the last whose way `isOpen` counts, so a turn can be pressed early. */
  take(isOpen: (direction: Direction) => boolean = () => true): Direction | OtherMove | undefined {
    if (this.#taps.length > 0) return this.#taps.shift();
    const latest = [...this.#heldSince].at(-1);
    if (!latest || performance.now() - latest[1] < HOLD_MS) return undefined;
    return this.#moveFor([...this.#heldSince.keys()].findLast(isOpen) ?? latest[0]);
  }

  clear(): void {
    this.#taps = [];
    this.#heldSince.clear();
  }
}
