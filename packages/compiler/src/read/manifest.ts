import { messageOf } from "@clanmelee/messages";
import { PackageError } from "../package-error.ts";

const CONDITIONS = [".", "source", "import", "module", "require", "node", "default"];
const MAX_DEPTH = 4;

function pathsIn(value: unknown, keys: readonly string[], depth: number): string[] {
  if (typeof value === "string") return depth > 0 ? [value.replaceAll("\\", "/")] : [];
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return [];
  return keys.flatMap((key) => pathsIn((value as Record<string, unknown>)[key], CONDITIONS, depth + 1));
}

/** Returns the files that a package.json names as its entry, best first. The rest of the file is ignored. */
export function entriesNamedIn(file: string, text: string): string[] {
  try {
    return pathsIn(JSON.parse(text), ["source", "exports", "main", "module"], 0);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    throw new PackageError(
      `${file} is not valid JSON. Correct it, or delete it: it is not needed. (${messageOf(error)})`,
      {
        file,
        line: position === undefined ? undefined : text.slice(0, Number(position)).split("\n").length,
      },
    );
  }
}
