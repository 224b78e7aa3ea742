// Helpers for games whose bot is a single object with methods to call. `./driver.ts` is the part inside the isolate.
import * as z from "zod";
import type { Game, GameSettings, Introduction, RoundOutcome, RoundPlan, Score } from "../game.ts";
import type { RandomState } from "../random.ts";
import type { Seat } from "../seat.ts";
import { deriveSeed, deriveState } from "../seeds.ts";
import { bonusSetting, cpuSetting, memorySetting, repeatSetting } from "../settings.ts";
import { placesBy } from "../standings.ts";
import { MEGABYTE } from "../units.ts";

export { Mistakes } from "./mistakes.ts";

export interface BotLimits {
  loadCpuMs: number;
  /** Each game decides what this budget covers, such as a battle, a table or a level. */
  playCpuMs: number;
  memoryMb: number;
}

export interface BotSettings extends GameSettings {
  /** The number of rounds. */
  repeat: number;
  limits: BotLimits;
}

type SharedParts =
  | "shorten"
  | "planIntroduction"
  | "examiner"
  | "introduce"
  | "seatsPlayApart"
  | "memoryLimitBytes"
  | "expectedMemoryBytes";

/** The expected memory of one bot. A bot that plays alone often builds a large table, such as a trie of words. */
const EXPECTED_MB = { alone: 64, withOthers: 2 };
const SHORT_REPEAT = 5;

/** Spread these into the game's `z.strictObject`. */
export function botSettings(
  defaults: { repeat: number; playCpuMs: number; memoryMb?: number },
  labels: { repeat?: string; playCpuMs?: string } = {},
): {
  [Name in keyof BotSettings]: z.ZodType<BotSettings[Name]>;
} {
  return {
    repeat: repeatSetting.default(defaults.repeat).meta({ title: labels.repeat ?? "Rounds" }),
    bonus: bonusSetting,
    limits: z
      .strictObject({
        loadCpuMs: cpuSetting.default(500).meta({ title: "CPU to load" }),
        playCpuMs: cpuSetting.default(defaults.playCpuMs).meta({ title: labels.playCpuMs ?? "CPU for a round" }),
        memoryMb: memorySetting(defaults.memoryMb),
      })
      .prefault({}),
  };
}

/** Plans rounds that differ only in their seed. */
export function planAlike(seed: string, rounds: number, tier: string): RoundPlan[] {
  return Array.from({ length: rounds }, (_, index) => ({
    round: index + 1,
    seed: deriveSeed(seed, "round", index + 1),
    tier,
    cost: 1,
  }));
}

/** Loads a bot in turn 0, before any other call. `randomState` replaces the state of the seat's `Math.random`. */
export function loadBot(seat: Seat, limits: BotLimits, randomState?: RandomState): Introduction {
  seat.setCpuBudget(limits.loadCpuMs);
  const name = seat.call(0, "load", randomState && JSON.stringify(randomState));
  return { loaded: !seat.fault, name: typeof name === "string" ? name : undefined, footprint: 0 };
}

/**
 * Plays the entrants one after another, each with one CPU budget, so that only one bot is in memory at a time. All get
 * the same `Math.random`, so a bot's result does not depend on its position or on who else has entered.
 */
export function playApart<Result>(
  { seed }: RoundPlan,
  seats: readonly Seat[],
  limits: BotLimits,
  play: (seat: Seat) => Result,
): Result[] {
  const randomState = deriveState(seed, "bots");
  return seats.map((seat) => {
    loadBot(seat, limits, randomState);
    seat.setCpuBudget(limits.playCpuMs);
    const result = play(seat);
    seat.dispose();
    return result;
  });
}

/** Works out a round's scores and places. An entrant that forfeited scores nothing and comes last. */
export function scoreRound(seats: readonly Seat[], earned: Score[]): Required<Pick<RoundOutcome, "scores" | "places">> {
  const scores = earned.map((score) => ({
    ...score,
    values: score.values.map((value, entrant) => (seats[entrant]!.fault ? 0 : value)),
  }));
  const places = placesBy(scores, (entrant) => !seats[entrant]!.fault);
  return { scores, places: places.map((place, entrant) => (seats[entrant]!.fault ? seats.length : place)) };
}

/** Spread these into the game. Its check is a short evaluation. Only a game without `playApart` needs a sparring partner. */
export function botGameParts<Settings extends BotSettings, Plan extends RoundPlan>(
  planRounds: (seed: string, settings: Settings) => Plan[],
  sparringPartner?: string,
): Pick<Game<Settings, Plan>, SharedParts> {
  const shorten = (settings: Settings): Settings => ({ ...settings, repeat: Math.min(settings.repeat, SHORT_REPEAT) });
  const seatsPlayApart = sparringPartner === undefined;
  return {
    shorten,
    planIntroduction: (settings) => planRounds("introduction", { ...settings, repeat: 1 })[0]!,
    introduce: (_plan, seat, { limits }) => loadBot(seat, limits),
    memoryLimitBytes: (_plan, { limits }) => limits.memoryMb * MEGABYTE,
    seatsPlayApart,
    expectedMemoryBytes: (_plan, { length }) =>
      (seatsPlayApart ? EXPECTED_MB.alone : length * EXPECTED_MB.withOthers) * MEGABYTE,
    examiner: {
      sparringPartner,
      planTrials: (settings) => planRounds("trials", shorten(settings)).map((plan) => ({ ...plan, weight: 1 })),
      planInspections: () => [],
      inspect: () => undefined,
      review: () => ({ findings: [], kinds: [] }),
      diagnose: () => ({}),
    },
  };
}
