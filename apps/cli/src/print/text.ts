import { stripVTControlCharacters } from "node:util";

export { counted, formatCount, formatTier } from "@clanmelee/engine/wording";

/** Strips from untrusted text whatever could move the cursor, or recolour or reorder a terminal's lines. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[[\p{Cc}\p{Bidi_Control}]--[\n\t]]/gv, "");
}

export const indent = (text: string): string => text.trimEnd().replaceAll(/^/gm, "    ");
