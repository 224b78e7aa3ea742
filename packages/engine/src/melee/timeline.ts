/** Each clan's strength over a round, at as many of its turns as keep the record small. */
export interface Timeline {
  /** The turns that were sampled, from 0 (the muster) to the last. They lie closest early on, where most happens. */
  turns: number[];
  /** In line-up order. A clan's lists end with the last sample at which it was still in. */
  clans: { members: number[]; hitPoints: number[] }[];
}

interface Strength {
  entrant: number;
  size: number;
  account: { hitPoints: number };
}

/** This limit is for all clans together. A sample takes up to 16 bytes of JSON. */
const MOST_SAMPLES = 8000;
const MOST_TURNS = 200;

/** Chooses every turn if there is room, and otherwise turns at growing intervals. */
function chooseTurns(lastTurn: number, room: number): number[] {
  const turns = [0];
  for (let sample = 1; turns.at(-1)! < lastTurn; sample++) {
    turns.push(Math.max(sample, Math.round(lastTurn * (sample / (room - 1)) ** 2)));
  }
  return turns;
}

export class TimelineRecorder {
  readonly #clans: Timeline["clans"];

  constructor(clans: number) {
    this.#clans = Array.from({ length: clans }, () => ({ members: [], hitPoints: [] }));
  }

  /** Call it after the muster and after each turn, with the clans that are still in. */
  record(remaining: readonly Strength[]): void {
    for (const { entrant, size, account } of remaining) {
      const clan = this.#clans[entrant]!;
      clan.members.push(size);
      clan.hitPoints.push(account.hitPoints);
    }
  }

  finish(lastTurn: number): Timeline {
    const turns = chooseTurns(lastTurn, Math.min(MOST_TURNS, Math.floor(MOST_SAMPLES / this.#clans.length)));
    const sample = (values: number[]): number[] => turns.flatMap((turn) => values[turn] ?? []);
    return {
      turns,
      clans: this.#clans.map((clan) => ({ members: sample(clan.members), hitPoints: sample(clan.hitPoints) })),
    };
  }
}
