import type { Game, GameSettings } from "@clanmelee/engine";
import { isGroup, mergeChanges } from "@clanmelee/messages";
import { gameById } from "@clanmelee/registry";
import { settingsOf, type Tournament } from "@clanmelee/store";
import { labelsOf } from "../games/labels.ts";
import { HttpError } from "../http/problems.ts";
import { requireValid } from "../http/validate.ts";

/** Each round is a job and a row. */
const MAX_ROUNDS = 10_000;

export interface Rules {
  game: Game;
  settings: GameSettings;
}

export function rulesOf(stored: Pick<Tournament, "game" | "settingsJson">): Rules {
  const game = gameById(stored.game);
  return { game, settings: game.settings.parse(settingsOf(stored)) };
}

export function parseSettings(game: Game, given: unknown): GameSettings {
  const settings = requireValid(game.settings, given, ["body", "settings"]);
  const rounds = game.planRounds("", settings).length;
  if (rounds > MAX_ROUNDS) throw new HttpError(400, `These settings make ${rounds} rounds. Use at most ${MAX_ROUNDS}.`);
  return settings;
}

/** What the changes leave out stays as it is, also within a group such as the limits. */
export function changeSettings({ game, settings }: Rules, changes: object): GameSettings {
  return parseSettings(game, mergeChanges(settings, changes));
}

/** A group that is switched off counts as one whose settings are all unset. */
function valueAt(settings: GameSettings, path: string): string {
  const value = path.split(".").reduce<unknown>((group, key) => (isGroup(group) ? group[key] : null), settings);
  const items = [value ?? []].flat().map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  return items.join(", ") || "none";
}

/** One phrase for each setting that differs. */
export function describeChanges({ game, settings }: Rules, changed: GameSettings): string[] {
  return Object.entries(labelsOf(game)).flatMap(([path, label]) => {
    const [from, to] = [valueAt(settings, path), valueAt(changed, path)];
    return from === to ? [] : [`${label} from ${from} to ${to}`];
  });
}
