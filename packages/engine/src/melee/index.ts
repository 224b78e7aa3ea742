import type { Game } from "../game.ts";
import { deriveRandom } from "../seeds.ts";
import { sumOf } from "../sums.ts";
import { MEGABYTE } from "../units.ts";
import { examiner } from "./check/examiner.ts";
import { explain, narrate } from "./explain.ts";
import { populationFor } from "./population.ts";
import { muster } from "./muster.ts";
import { playRound, type MeleeDetails } from "./round.ts";
import { assignClanIds, planIntroduction, planRounds, shorten, type MeleePlan } from "./plan.ts";
import { meleeSettings, type MeleeSettings } from "./settings.ts";
import { BRIEF_TRACE, FULL_TRACE, Tracer } from "./trace.ts";

export type { ClanAccount } from "./round.ts";
export type { Move, Trace } from "./trace.ts";
export type { MeleeDetails, MeleePlan, MeleeSettings };

/** This covers a member's object, the lists that hold it, and its share of the buffer and the population. */
const BYTES_PER_MEMBER = 160;
/** Making members leaves garbage, which an isolate keeps until there is enough to collect. */
const GARBAGE = { bytesPerMember: 40, mostBytes: 2 * MEGABYTE };

const clanBytes = (members: number): number =>
  members * BYTES_PER_MEMBER + Math.min(members * GARBAGE.bytesPerMember, GARBAGE.mostBytes);

/** The id is not 0, which some code would mistake for a missing id. */
const INTRODUCTION_ID = 1;

export const melee: Game<MeleeSettings, MeleePlan, MeleeDetails> = {
  id: "melee",
  title: "Clan Melee",
  noun: "clan",
  rulesVersion: 3,
  settings: meleeSettings,
  // A member's state has ten bits for the clan id.
  entrants: { min: 2, max: 1000 },
  driver: "@clanmelee/engine/melee/driver",
  starter: "packages/engine/starter",
  examples: "clans",
  importable: ["@clanmelee/sdk"],
  planRounds,
  shorten,
  planIntroduction,
  examiner,
  explain,
  narrate,

  memoryLimitBytes: (plan, { limits }) => limits.memoryMb * MEGABYTE + limits.memoryBytesPerHitPoint * plan.hitPoints,

  expectedMemoryBytes: (plan, membersPerHitPoint) =>
    sumOf(membersPerHitPoint, (share) => clanBytes(share * plan.hitPoints)),

  introduce(plan, seat, { limits }) {
    const { loaded, name, size } = muster(seat, INTRODUCTION_ID, plan.hitPoints, limits);
    return { loaded, name, footprint: size / plan.hitPoints };
  },

  play: (plan, seats, { limits }) =>
    playRound(seats, {
      budget: plan.hitPoints,
      clanIds: assignClanIds(plan, seats.length),
      random: deriveRandom(plan.seed, "turns"),
      populationFor,
      limits,
      tracer: new Tracer(plan.traced ? FULL_TRACE : BRIEF_TRACE),
    }),
};
