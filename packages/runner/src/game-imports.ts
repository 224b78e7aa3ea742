// Each game has its own part of the SDK, so a package's imports tell which game it is for.
import type { SourcePackage } from "@clanmelee/compiler";
import type { Game } from "@clanmelee/engine";
import { games } from "@clanmelee/registry";

const IMPORT = /\b(?:from|require\(?)\s*["']([^"'\n]{1,100})["']/g;

function onlyGameIn(texts: Iterable<string>): Game | undefined {
  const imported = new Set(Iterator.from(texts).flatMap((text) => text.matchAll(IMPORT).map(([, name]) => name)));
  const found = games.filter(({ importable }) => importable.some((name) => imported.has(name)));
  return found.length === 1 ? found[0] : undefined;
}

/** Returns undefined if the package imports no game's SDK, or several. The entry file's imports take precedence. */
export const gameOfPackage = ({ files, entry }: SourcePackage): Game | undefined =>
  onlyGameIn([files.get(entry)!]) ?? onlyGameIn(files.values());

/** Explains, for each module of the other games, why a package for this game cannot import it. */
export function foreignImportsIn(game: Game): Map<string, string> {
  const reasonFor = ({ id, title }: Game): string =>
    `is for ${title}, but this game is ${game.title}. If your work is for ${title}, submit it to a tournament of ` +
    `that game, or give the command \`--game ${id}\`. Otherwise import from "${game.importable[0]}".`;
  const others = games.filter(({ id }) => id !== game.id);
  return new Map(others.flatMap((other) => other.importable.map((name) => [name, reasonFor(other)])));
}
