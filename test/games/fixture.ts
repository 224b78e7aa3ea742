import type { FaultKind } from "@clanmelee/engine";

export interface BotParts {
  /** The name that the bot gives itself. */
  name: string;
  /** Statements for the top of the module. */
  top: string;
  /** Statements that start each decision. They may read `seen`: an array of all that the decision was handed. */
  act: string;
}

/** What the conformance suite needs to know about a game. It is the default export of `games/<id>/conformance.ts`. */
export interface ConformanceFixture<Details = never> {
  /**
   * These settings give a quick evaluation of two to four rounds. Keep the CPU budget low, since an endless loop spends
   * it.
   */
  settings: object;
  /**
   * The source of a bot in one JavaScript file. With empty parts it has no fault, and its answers depend neither on
   * `seen` nor on `Math.random`. It has to make a decision in the first round.
   */
  bot(parts: BotParts): string;
  /** For each fault that is the game's own to define, an `act` that commits it. Leave out `cheat` if there is none. */
  misdeeds: { invalid: string } & Partial<Record<Extract<FaultKind, "cheat">, string>>;
  /** The folders' names of two example bots that score, and that use no `Math.random` if entrants meet each other. */
  bystanders: [string, string];
  /**
   * Every value that a bot may reach from `seen`, through fields and getters. A path starts with the position in
   * `seen`, and `[]` stands for any item of an array, set or map: "0.foe.team[].hitPoints". A failure lists the others.
   */
  maySee: string[];
  /**
   * Does what the viewer does with a round's `details`, and returns for each entrant what that leads to: its first
   * score, or else its wins, or else 1 for the winner and 0 for the rest. It should play the moves again, where
   * there are moves, and not read a stored total.
   */
  replay(details: Details): number[];
}
