// Live rounds are played by many people at once. Browsers run this file too, so it must not import Node's modules.
import type { ZodType } from "zod";
import { sumOf } from "./sums.ts";

export const LIVE_STAGES = ["join", "play", "report", "ranking"] as const;
export type LiveStage = (typeof LIVE_STAGES)[number];

/** All times in this file are in milliseconds. */
export type Durations = Record<LiveStage, number>;

/** Both parts are plain data. The solution is kept from the players until the ranking. */
export interface Posed<Puzzle = unknown, Solution = unknown> {
  puzzle: Puzzle;
  solution: Solution;
}

/** The hooks through which a game offers live rounds. The platform keeps the time, the players and their totals. */
export interface LivePlay<Settings, Puzzle = unknown, Solution = unknown, Answer = unknown> {
  durations(settings: Settings): Durations;
  pose(seed: string): Posed<Puzzle, Solution>;
  /** The schema of what a player may report. */
  answer: ZodType<Answer>;
  /** Joins two answers of one player, as from two devices. Adding the same answer again must change nothing. */
  merge(earlier: Answer, later: Answer): Answer;
  /** The score must be a whole number. */
  score(solution: Solution, answer: Answer): number;
}

/** A round keeps the durations that it started with. */
export interface Timetable {
  startsAt: number;
  durations: Durations;
}

const durationOf = (durations: Durations, stages: readonly LiveStage[]): number =>
  sumOf(stages, (stage) => durations[stage]);

export const roundDuration = (durations: Durations): number => durationOf(durations, LIVE_STAGES);

export const endOfRound = ({ startsAt, durations }: Timetable): number => startsAt + roundDuration(durations);

export const startOf = ({ startsAt, durations }: Timetable, stage: LiveStage): number =>
  startsAt + durationOf(durations, LIVE_STAGES.slice(0, LIVE_STAGES.indexOf(stage)));

export const endOf = (round: Timetable, stage: LiveStage): number => startOf(round, stage) + round.durations[stage];

/** A stage includes its first instant and not its last. Before the round's start, the stage is "join". */
export const stageAt = (round: Timetable, now: number): LiveStage =>
  LIVE_STAGES.findLast((stage) => startOf(round, stage) <= now) ?? "join";

/**
 * Once the stage has begun, this gives the wait until it begins in the next round, which has the `coming` durations.
 */
export function timeToNext(stage: LiveStage, round: Timetable, coming: Durations, now: number): number {
  const start = startOf(round, stage);
  return (now < start ? start : startOf({ startsAt: endOfRound(round), durations: coming }, stage)) - now;
}

/** Finds the round that is under way after `last` has ended. Rounds follow one another even if nobody is playing. */
export function roundAfter(last: Timetable, durations: Durations, now: number): Timetable {
  return { startsAt: now - ((now - endOfRound(last)) % roundDuration(durations)), durations };
}
