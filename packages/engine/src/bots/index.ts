// What games have in common whose bot is one object that answers questions. `./driver.ts` is the isolate's side.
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
  /** For what each game says: a battle, a table or a level. */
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

/** What a bot is expected to hold. One that plays alone often builds a large table, such as a trie of words. */
const EXPECTED_MB = { alone: 64, inCompany: 2 };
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

/** Rounds that differ in their seed alone. */
export function planAlike(seed: string, rounds: number, tier: string): RoundPlan[] {
  return Array.from({ length: rounds }, (_, index) => ({
    round: index + 1,
    seed: deriveSeed(seed, "round", index + 1),
    tier,
    cost: 1,
  }));
}

/** A round does this first with each seat. It takes turn 0. `luck` replaces the seat's own `Math.random`. */
export function loadBot(seat: Seat, limits: BotLimits, luck?: RandomState): Introduction {
  seat.setCpuBudget(limits.loadCpuMs);
  const name = seat.call(0, "load", luck && JSON.stringify(luck));
  return { loaded: !seat.fault, name: typeof name === "string" ? name : undefined, footprint: 0 };
}

/**
 * Gives each entrant in turn its go, with one CPU budget. Only one bot is in memory at a time. All get the same
 * `Math.random`, so that a bot's result does not depend on its place in the line-up, and so on who else has entered.
 */
export function playApart<Result>(
  { seed }: RoundPlan,
  seats: readonly Seat[],
  limits: BotLimits,
  play: (seat: Seat) => Result,
): Result[] {
  const luck = deriveState(seed, "bots");
  return seats.map((seat) => {
    loadBot(seat, limits, luck);
    seat.setCpuBudget(limits.playCpuMs);
    const result = play(seat);
    seat.dispose();
    return result;
  });
}

/** The scores and places of a round. Whoever has forfeited it scores nothing, and comes last. */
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
      (seatsPlayApart ? EXPECTED_MB.alone : length * EXPECTED_MB.inCompany) * MEGABYTE,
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
