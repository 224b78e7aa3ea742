/** Named values, of which some may be groups in turn. A list is one value. */
export type Group = Record<string, unknown>;

export const isGroup = (value: unknown): value is Group =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What the changes leave out stays as it is, also within an inner group. */
export function mergeChanges(present: unknown, changes: unknown): unknown {
  if (!isGroup(present) || !isGroup(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, mergeChanges(present[key], value)]);
  return { ...present, ...Object.fromEntries(changed) };
}
