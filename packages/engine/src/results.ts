import type { Fault, RecordedFault } from "./faults.ts";
import type { RoundOutcome } from "./game.ts";
import { leadersOf, rankEntrants, scoresOf, type Contender, type Standing } from "./standings.ts";

/** The entrants that were left out of a round because it did not fit in memory. This is not a fault. */
export interface SatOut {
  entrants: number[];
  /** With this value of `--memory`, each of them could use all that its limit allows. */
  neededMb: number;
}

/** Everything that is kept of a played round. Entrants are referred to by their position in the line-up. */
export interface RoundRecord<Details = unknown> extends RoundOutcome<Details> {
  round: number;
  tier: string;
  faults: RecordedFault[];
  satOut?: SatOut | undefined;
  /** Console output, for each entrant that wrote any. It is for that entrant's owner and staff only. */
  logs: { entrant: number; text: string }[];
}

/** The time and memory that a round took. They depend on the machine, so they are not part of the record. */
export interface Usage {
  /** This is wall-clock time. */
  milliseconds: number;
  /** The peak memory that was measured for the round's process. */
  peakMb: number;
}

/** The part of a record that results are made from. */
export type RoundSummary = Omit<RoundRecord, "details" | "logs">;

export interface ReportedFault extends Omit<Fault, "message"> {
  name: string;
  message?: string;
}

export interface RoundResult {
  round: number;
  winner: string | null;
  /** If the round is a batch of matches, these are the entrants that did best in it. */
  leaders?: string[];
  faults: ReportedFault[];
  satOut?: { names: string[]; neededMb: number };
  [fact: string]: unknown;
}

export interface EvaluationResult {
  seed: string;
  rounds: RoundResult[];
  standings: Standing[];
}

export interface PlayedEvaluation {
  seed: string;
  bonus: readonly number[];
  /** In line-up order. */
  entrants: readonly Contender[];
  /** The rounds played so far, in any order. */
  records: readonly RoundSummary[];
}

/** `maySeeSource` decides whose faults come with their message, file and line. */
export function buildResult(played: PlayedEvaluation, maySeeSource: (entrant: number) => boolean): EvaluationResult {
  const nameOf = (entrant: number): string => played.entrants[entrant]!.name;
  const records = played.records.toSorted((a, b) => a.round - b.round);
  return {
    seed: played.seed,
    rounds: records.map((record) => ({
      round: record.round,
      winner: record.winner === null ? null : nameOf(record.winner),
      ...(scoresOf(record) && { leaders: leadersOf(record).map(nameOf) }),
      faults: record.faults.map(({ entrant, kind, turn, call: _call, ...source }) => ({
        name: nameOf(entrant),
        kind,
        turn,
        ...(maySeeSource(entrant) ? source : {}),
      })),
      ...(record.satOut && {
        satOut: { names: record.satOut.entrants.map(nameOf), neededMb: record.satOut.neededMb },
      }),
      ...record.facts,
    })),
    standings: rankEntrants(played.entrants, records, played.bonus),
  };
}
