import type { RoundRecord } from "./results.ts";

/** A bot that a person plays against. */
export interface Opponent<Plan, Details> {
  name: string;
  /**
   * Plays a round in the sandbox, with this bot in its only seat, and prints the bot's fault and what is new in its
   * output. A round is a pure function, so a plan can carry the person's moves so far and be played again for each.
   */
  play(plan: Plan): Promise<RoundRecord<Details>>;
}

/** What `clanmelee play` provides to a game. */
export interface TerminalHost<Plan, Details> {
  seed: string;
  /** The bot that the command named, if any. */
  opponent: Opponent<Plan, Details> | undefined;
  loadExamples(): Promise<Opponent<Plan, Details>[]>;
}

/** `play` has the terminal to itself, and returns when the game has ended. */
export interface TerminalGame<Plan, Details> {
  play(host: TerminalHost<Plan, Details>): Promise<void>;
}
