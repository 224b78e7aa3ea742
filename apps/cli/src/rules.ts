import type { Game, GameSettings } from "@clanmelee/engine";
import { gameById } from "@clanmelee/registry";
import type { Candidate } from "@clanmelee/runner";
import * as z from "zod";
import { chooseGame } from "./choose-game.ts";
import type { RulesFlags } from "./options.ts";
import { readJson } from "./read-json.ts";

async function readSettingsFile(file: string): Promise<object> {
  try {
    return z.looseObject({}).parse(await readJson(file));
  } catch (error) {
    const cause = error instanceof z.ZodError ? "It is not an object" : (error as Error).message;
    throw new Error(`Cannot read the settings in ${file}: ${cause}. Give a JSON file such as {"repeat": 5}.`);
  }
}

/** Flags win over the settings file, and that over `defaults` and the game's own. */
export async function rulesFrom(
  flags: RulesFlags,
  candidates: readonly Candidate[],
  defaults: object = {},
): Promise<{ game: Game; settings: GameSettings }> {
  const game = flags.game === undefined ? await chooseGame(candidates) : gameById(flags.game);
  const { hitPoints, repeat } = flags;
  const parsed = game.settings.safeParse({
    ...defaults,
    ...(flags.settings !== undefined && (await readSettingsFile(flags.settings))),
    ...(hitPoints && { hitPoints }),
    ...(repeat && { repeat }),
  });
  if (!parsed.success) throw new Error(`These settings do not suit ${game.title}:\n${z.prettifyError(parsed.error)}`);
  return { game, settings: parsed.data };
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
