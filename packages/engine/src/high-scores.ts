import type { RandomState } from "./random.ts";

/** A game that a person has played alone. Only `recording` is that person's word. */
interface FinishedRun {
  board: string;
  /** What the server dealt, from which the game lays out its level. */
  luck: RandomState;
  /** The moves, in the game's own notation. */
  recording: string;
  /** By the server's clock, from dealing the run to receiving its moves. */
  elapsedMs: number;
}

/** Both figures are whole numbers. The higher score leads, and then the shorter time. */
interface VerifiedScore {
  score: number;
  milliseconds: number;
}

export interface HighScores {
  /** The names of the game's tables, such as its difficulties. */
  boards: readonly string[];
  /** Plays the moves again. It runs in the API's own thread, so it must take no more than a few milliseconds. */
  verify(run: FinishedRun): VerifiedScore | { refusal: string };
}
