// Formatting that games need, in a terminal and in a browser alike. It must not import Node's modules.
import { FAULT_LABELS, type FaultKind } from "./faults.ts";

export { isLimitFault } from "./faults.ts";

export const formatCount = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A tier is named by a number in some games, and by a word in others. */
export function formatTier(tier: string): string {
  if (!/^\d+$/.test(tier)) return tier;
  return Number(tier).toLocaleString("en", { notation: "compact", maximumSignificantDigits: 9 });
}

/** For the kind of a fault or of a check's problem. */
export const labelOf = (kind: string): string =>
  Object.hasOwn(FAULT_LABELS, kind) ? FAULT_LABELS[kind as FaultKind] : kind;
