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

/** A plan must be plain data, because it is sent to another process. */
export interface RoundPlan {
  /** Rounds are numbered from 1, in the order of the plan. */
  round: number;
  seed: string;
  /** Rounds of one tier are alike, and their wins are counted together. */
  tier: string;
  /** The expected work, relative to other rounds. It orders rounds and drives progress bars. */
  cost: number;
  /** Asks for a longer move-by-move record than usual, for `narrate`. It does not change the result. */
  traced?: boolean;
}

/** What a game learns about a bot by loading it once. */
export interface Introduction {
  loaded: boolean;
  /** The name that the bot gives itself. It has not been validated. */
  name: string | undefined;
  /** The game's own measure of how much memory the bot needs. Only `expectedMemoryBytes` reads it. */
  footprint: number;
}

/** A figure that adds up over the rounds, and ranks the entrants. */
export interface Score {
  title: string;
  best: "most" | "least";
  /** There is one value for each entrant. They must be whole numbers, so that sums do not depend on their order. */
  values: number[];
}

/** Entrants are referred to by their position in the line-up. */
export interface RoundOutcome<Details = unknown> {
  /** This is null if nobody won, or if the round is a batch of matches. */
  winner: number | null;
  /** In a batch of matches, this counts how many each entrant won. */
  wins?: number[];
  /** If wins do not decide the ranking, these do, in order of precedence. Every round must give the same list. */
  scores?: Score[];
  /** Each entrant's finishing place, from 1. */
  places: number[];
  /** These figures are public, and appear next to `round` and `winner` in results. */
  facts: Record<string, number>;
  /** The game's own record of the round. It must hold no text that a bot wrote. */
  details: Details;
}

/** Why each entrant fared as it did in one round. */
export interface Explanation {
  /** The column headings, by the keys that the rows use. */
  columns: Record<string, string>;
  /** In line-up order. */
  rows: Record<string, number | null>[];
}

/** A game is a plugin: the platform reaches its rules only through this interface. */
export interface Game<
  Settings extends GameSettings = GameSettings,
  Plan extends RoundPlan = RoundPlan,
  Details = unknown,
> {
  id: string;
  title: string;
  /** What students call their entry, such as "clan". Its plural adds an s. */
  noun: string;
  /** Raise it with any change that alters the result of a seed. */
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
  /** Set this if people can play the game on the server's pages. */
  isPlayedInBrowser?: true;
  /** Provide this if people can play the game with `clanmelee play`. */
  loadTerminal?(): Promise<TerminalGame<Plan, Details>>;
  planRounds(seed: string, settings: Settings): Plan[];
  /** Returns settings with the same rules, but so few rounds that they take seconds. */
  shorten(settings: Settings): Settings;
  /** Plans the small round in which a bot is first loaded. */
  planIntroduction(settings: Settings): Plan;
  examiner: Examiner<Settings, Plan>;
  /** Provide this if people can play timed rounds against each other. */
  live?: LivePlay<Settings>;
  /** Set this if the seats play one after another, so that only one isolate exists at a time. */
  seatsPlayApart?: boolean;
  memoryLimitBytes(plan: Plan, settings: Settings): number;
  expectedMemoryBytes(plan: Plan, footprints: number[]): number;
  introduce(plan: Plan, seat: Seat, settings: Settings): Introduction;
  play(plan: Plan, seats: Seat[], settings: Settings): RoundOutcome<Details>;
  explain(outcome: RoundOutcome<Details>): Explanation;
  narrate(outcome: RoundOutcome<Details>, names: readonly string[]): string[];
  /** Provide this if people can play the game alone for a high score. */
  highScores?: HighScores;
}
