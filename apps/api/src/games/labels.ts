import type { Game } from "@clanmelee/engine";
import * as z from "zod";

function titlesIn(schema: z.ZodType, path: string[]): [string, string][] {
  const title = schema.meta()?.title;
  if (title) return [[path.join("."), title]];
  if (schema instanceof z.ZodObject) {
    return Object.entries<z.ZodType>(schema.shape).flatMap(([key, part]) => titlesIn(part, [...path, key]));
  }
  return "innerType" in schema.def ? titlesIn(schema.def.innerType as z.ZodType, path) : [];
}

/** What an instructor knows each setting as, by its path, such as `limits.memoryMb`. */
export const labelsOf = (game: Game): Record<string, string> => Object.fromEntries(titlesIn(game.settings, []));
