import type { ZodType } from "zod";
import type { Examiner } from "./examiner.ts";
import type { LivePlay } from "./live.ts";
import type { HighScores } from "./high-scores.ts";
import type { Seat } from "./seat.ts";
import type { TerminalGame } from "./terminal.ts";

export interface GameSettings {
  /** Bonus points for rank 1, rank 2 and so on. */
  bonus: number[];
}

/** Plain data: it crosses processes. */
export interface RoundPlan {
  /** From 1, in schedule order. */
  round: number;
  seed: string;
  /** Rounds of one tier are alike, and their wins are counted together. */
  tier: string;
  /** The expected work, relative to other rounds. It orders rounds and drives progress bars. */
  cost: number;
  /** Asks for a longer move-by-move record than usual, for `narrate`. It does not change the result. */
  traced?: boolean;
}

/** What a game learns of a bot by loading it once. */
export interface Introduction {
  loaded: boolean;
  /** The name that the bot gives itself, unchecked. */
  name: string | undefined;
  /** The game's own measure of how much room the bot takes. Only `expectedMemoryBytes` reads it. */
  footprint: number;
}

/** A figure that adds up over the rounds, and ranks the entrants. */
export interface Score {
  title: string;
  best: "most" | "least";
  /** For each entrant. Whole numbers, so that their sum does not depend on the order of adding. */
  values: number[];
}

/** Entrants are referred to by their position in the line-up. */
export interface RoundOutcome<Details = unknown> {
  /** Null also where the round is a batch of matches. */
  winner: number | null;
  /** For a batch of matches: how many each entrant won. */
  wins?: number[];
  /** Where wins do not decide the ranking: what does, in order of precedence. Every round gives the same list. */
  scores?: Score[];
  /** Each entrant's finishing place, from 1. */
  places: number[];
  /** Public figures that stand beside `round` and `winner` in results. */
  facts: Record<string, number>;
  /** The game's own account of the round. It holds nothing that a bot wrote. */
  details: Details;
}

/** Why each entrant fared as it did in one round. */
export interface Explanation {
  /** Headings, by the key that rows use. */
  columns: Record<string, string>;
  /** In line-up order. */
  rows: Record<string, number | null>[];
}

export interface Game<
  Settings extends GameSettings = GameSettings,
  Plan extends RoundPlan = RoundPlan,
  Details = unknown,
> {
  id: string;
  title: string;
  /** What students call their entry, such as "clan". Its plural adds an s. */
  noun: string;
  /** Raised by any change that moves the result of a seed. */
  rulesVersion: number;
  /** Parsing `{}` gives the defaults. Each setting has a `.meta({ title })`: its label in the form and the audit log. */
  settings: ZodType<Settings>;
  entrants: { min: number; max: number };
  /** The module whose default export is the game's `DriverFactory`. The build bundles it. */
  driver: string;
  /** The folder, from the repository's root, that `clanmelee new` copies. */
  starter: string;
  /** The folder, from the repository's root, that has a folder for each example bot. */
  examples: string;
  /** The modules that a bot may import. */
  importable: string[];
  /** Set if people can play it on the server's pages. */
  isPlayedInBrowser?: true;
  /** Set if people can play it with `clanmelee play`. */
  loadTerminal?(): Promise<TerminalGame<Plan, Details>>;
  planRounds(seed: string, settings: Settings): Plan[];
  /** The same rules on a schedule that takes seconds. */
  shorten(settings: Settings): Settings;
  /** The small round for which a bot is introduced. */
  planIntroduction(settings: Settings): Plan;
  examiner: Examiner<Settings, Plan>;
  /** Where people play timed rounds against each other. */
  live?: LivePlay<Settings>;
  /** Set if the seats play one after another, so that one isolate exists at a time. */
  seatsPlayApart?: boolean;
  memoryLimitBytes(plan: Plan, settings: Settings): number;
  expectedMemoryBytes(plan: Plan, footprints: number[]): number;
  introduce(plan: Plan, seat: Seat, settings: Settings): Introduction;
  play(plan: Plan, seats: Seat[], settings: Settings): RoundOutcome<Details>;
  explain(outcome: RoundOutcome<Details>): Explanation;
  narrate(outcome: RoundOutcome<Details>, names: readonly string[]): string[];
  /** For a game that people play alone, for a score. */
  highScores?: HighScores;
}
