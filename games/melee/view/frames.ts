import type { MeleeDetails, Move, Trace } from "@clanmelee/engine/melee";

/** A moment of a replay. */
export interface Frame {
  turn: number;
  /** How many of the trace's interactions have happened. */
  interactions: number;
}

export type Measure = "members" | "hitPoints";

/** From the muster to the last turn. Where the trace stops short, pair by pair goes on turn by turn. */
export function framesOf({ timeline, trace }: MeleeDetails, isPairByPair: boolean): Frame[] {
  const byTurn = timeline.turns.map((turn) => ({
    turn,
    interactions: trace.interactions.findLastIndex(([at]) => at <= turn) + 1,
  }));
  if (!isPairByPair) return byTurn;
  const byPair = trace.interactions.map(([turn], index) => ({ turn, interactions: index + 1 }));
  return [byTurn[0]!, ...byPair, ...byTurn.filter(({ turn }) => turn > (byPair.at(-1)?.turn ?? 0))];
}

/** As of the last sample up to that turn. */
export function strengthAt(
  { timeline, accounts }: MeleeDetails,
  entrant: number,
  measure: Measure,
  turn: number,
): number {
  if (turn >= (accounts[entrant]!.outInTurn ?? Infinity)) return 0;
  return timeline.clans[entrant]![measure][timeline.turns.findLastIndex((sampled) => sampled <= turn)] ?? 0;
}

export interface Member {
  entrant: number;
  member: number;
  type: Move[2];
  /** Of the hit points that it started with. */
  share: number;
}

/** Everyone who takes part in the trace, after so many of its interactions. */
export function membersAfter(trace: Trace, count: number): Member[] {
  const members = new Map<string, Member & { full: number }>();
  trace.interactions.forEach(([, ...moves], index) => {
    for (const [entrant, member, type, , max, , hitPointsAfter] of moves) {
      const key = `${entrant} ${member}`;
      const known = members.get(key) ?? { entrant, member, type, share: 1, full: max };
      members.set(key, index < count ? { ...known, share: hitPointsAfter / known.full } : known);
    }
  });
  return [...members.values()].sort((a, b) => a.entrant - b.entrant || a.member - b.member);
}
