import type { Game, GameSettings } from "@clanmelee/engine";
import { formatPath, parseInput, type ValidationIssue } from "@clanmelee/messages";
import { gameById } from "@clanmelee/registry";
import type { Candidate } from "@clanmelee/runner";
import * as z from "zod";
import { chooseGame } from "./choose-game.ts";
import type { RulesFlags } from "./options.ts";
import { readJson } from "./read-json.ts";

const SETTING_FLAGS = { hitPoints: "--hit-points", repeat: "--repeat" };
const SETTING_KEYS = Object.keys(SETTING_FLAGS) as (keyof typeof SETTING_FLAGS)[];

async function readSettingsFile(file: string): Promise<object> {
  try {
    return z.looseObject({}).parse(await readJson(file));
  } catch (error) {
    const cause = error instanceof z.ZodError ? "It is not an object" : (error as Error).message;
    throw new Error(`Cannot read the settings in ${file}: ${cause}. Give a JSON file such as {"repeat": 5}.`);
  }
}

/** Names a setting as it was given: by its flag, or by its place in the file. */
function describeIssue({ path, message }: ValidationIssue, flags: RulesFlags, game: Game): string {
  const key = SETTING_KEYS.find((one) => one === path[0] && flags[one] !== undefined);
  if (!key) return `${formatPath(path)} in ${flags.settings}: ${message}`;
  const isKnown = key in game.settings.parse({});
  return `${SETTING_FLAGS[key]}: ${isKnown ? message : "This game has no such setting. Leave the flag out."}`;
}

/** Flags override the settings file, which overrides `defaults` and the game's own defaults. */
export async function rulesFrom(
  flags: RulesFlags,
  candidates: readonly Candidate[],
  defaults: object = {},
): Promise<{ game: Game; settings: GameSettings }> {
  const game = flags.game === undefined ? await chooseGame(candidates) : gameById(flags.game);
  const { hitPoints, repeat } = flags;
  const { data: settings, issues } = parseInput(game.settings, {
    ...defaults,
    ...(flags.settings !== undefined && (await readSettingsFile(flags.settings))),
    ...(hitPoints && { hitPoints }),
    ...(repeat && { repeat }),
  });
  if (!issues) return { game, settings };
  const lines = issues.map((issue) => describeIssue(issue, flags, game));
  throw new Error([`These settings do not suit ${game.title}:`, ...lines].join("\n  "));
}

export function assertEntrantCount(
  { title, noun, entrants: { min, max } }: Game,
  count: number,
  ifTooFew: string,
): void {
  if (count >= min && count <= max) return;
  throw new Error(
    `${title} takes ${min} to ${max} ${noun}s, not ${count}. ${count < min ? ifTooFew : "Leave some out."}`,
  );
}
