import type { RandomState } from "./random.ts";

/** A game that a person has played alone. Only `recording` comes from the player, and so is untrusted. */
interface FinishedRun {
  board: string;
  /** The server chose this, and the game generates its level from it. */
  randomState: RandomState;
  /** The moves, in the game's own notation. */
  recording: string;
  /** The time from the start of the run until its moves arrived, by the server's clock. */
  elapsedMs: number;
}

/** Both figures are whole numbers. The higher score leads, and then the shorter time. */
interface VerifiedScore {
  score: number;
  milliseconds: number;
}

export interface HighScores {
  /** The names of the game's high-score tables, such as its difficulties. */
  boards: readonly string[];
  /** Plays the moves again. It runs in the API's own thread, so it must take no more than a few milliseconds. */
  verify(run: FinishedRun): VerifiedScore | { refusal: string };
}
