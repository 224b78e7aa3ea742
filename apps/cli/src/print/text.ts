import { stripVTControlCharacters } from "node:util";

/** Text that a bot or a student wrote, made unable to move the cursor, recolour or reorder a terminal's lines. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[[\p{Cc}\p{Bidi_Control}]--[\n\t]]/gv, "");
}

export const formatCount = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A tier is named by a number in some games, and by a word in others. */
export function formatTier(tier: string): string {
  if (!/^\d+$/.test(tier)) return tier;
  return Number(tier).toLocaleString("en", { notation: "compact", maximumSignificantDigits: 9 });
}

export const indent = (text: string): string => text.trimEnd().replaceAll(/^/gm, "    ");
