import type { SourceLocation } from "@clanmelee/engine";
import { formatCount } from "@clanmelee/engine/wording";

export const formatPlace = ({ file, line }: Partial<SourceLocation>): string =>
  file === undefined ? "" : ` at ${file}${line === undefined ? "" : `:${line}`}`;

export function describePlaceInQueue(place: number | null): string {
  if (place === null) return "It will be checked later.";
  return place === 1 ? "Its check is first in the queue." : `Its check is number ${formatCount(place)} in the queue.`;
}
