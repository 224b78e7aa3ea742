import { hitPointsOf, maxHitPointsOf, typeOf, type ClanMemberType } from "@clanmelee/sdk/internal";
import { sumOf } from "../sums.ts";
import { NO_ACTION } from "./action.ts";
import type { ClanRange } from "./shared-buffer.ts";
import type { Population } from "./population.ts";

/** One member's part in an interaction. It is a tuple to save space, since a record holds thousands. */
export type Move = [
  entrant: number,
  /** Its number, from 1, among the members with hit points that the clan made. */
  member: number,
  type: ClanMemberType,
  hitPoints: number,
  maxHitPoints: number,
  points: number,
  hitPointsAfter: number,
];

export type Interaction = [turn: number, first: Move, second: Move];

/** A round, interaction by interaction, from its first turn on. */
export interface Trace {
  interactions: Interaction[];
  /** This is false if the trace stops before the round does. */
  isComplete: boolean;
}

export interface TraceLimits {
  members: number;
  interactions: number;
}

/** Every small round is traced within these limits, for replays. */
export const BRIEF_TRACE: TraceLimits = { members: 160, interactions: 1200 };
export const FULL_TRACE: TraceLimits = { members: Infinity, interactions: 20_000 };

export class Tracer implements Trace {
  readonly interactions: Interaction[] = [];
  isComplete = true;
  readonly #limits: TraceLimits;

  constructor(limits: TraceLimits) {
    this.#limits = limits;
  }

  /** Call this when the actions have been swapped, and call what it returns when the turn has been resolved. */
  observe(population: Population, ranges: (ClanRange & { entrant: number })[], turn: number): (() => void) | undefined {
    if (!this.isComplete) return undefined;
    const members = sumOf(ranges, (range) => range.size);
    this.isComplete =
      members <= this.#limits.members && this.interactions.length + members / 2 <= this.#limits.interactions;
    if (!this.isComplete) return undefined;

    const byPosition = ranges.flatMap(({ buffer, entrant, start, size }) =>
      Array.from(buffer.living.subarray(0, size), (slot, index) => {
        const state = population.states[start + index]!;
        const points = population.spent[start + index]!;
        return (): Move => [
          entrant,
          slot + 1,
          typeOf(state),
          hitPointsOf(state),
          maxHitPointsOf(state),
          points,
          hitPointsOf(buffer.states[slot]!),
        ];
      }),
    );
    const { words } = population.pairing;
    const partners = population.pairing.partners();
    const sitsOut = (position: number): boolean => words[position] === NO_ACTION;
    return () =>
      byPosition.forEach((settled, position) => {
        const partner = partners[position]!;
        if (partner < position || sitsOut(position) || sitsOut(partner)) return;
        this.interactions.push([turn, settled(), byPosition[partner]!()]);
      });
  }
}
