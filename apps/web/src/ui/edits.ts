// Works out what a form has changed. `seen` has a stored value for each place that was edited, and no others.
import { isGroup, mergeChanges, type Group } from "@clanmelee/messages";

const mapEntries = (group: Group, map: (key: string, value: unknown) => unknown): Group =>
  Object.fromEntries(
    Object.entries(group)
      .map(([key, value]) => [key, map(key, value)] as const)
      .filter(([, value]) => value !== undefined),
  );

const unlessEmpty = (group: Group): Group | undefined => (Object.keys(group).length > 0 ? group : undefined);

/** The stored values that differ from the typed ones, and that of the edited field even if it was retyped as it is. */
function typedOver(stored: Group, typed: Group, field: string): Group {
  return mapEntries(typed, (key, value) => {
    const was = stored[key] ?? null;
    if (isGroup(was) && isGroup(value)) return unlessEmpty(typedOver(was, value, field));
    return key === field || JSON.stringify(was) !== JSON.stringify(value) ? was : undefined;
  });
}

/** A place that was edited before keeps the value that was seen then. */
export const addSeen = (seen: Group, stored: Group, typed: Group, field: string): Group =>
  mergeChanges(typedOver(stored, typed, field), seen) as Group;

/** The typed values of the edited places. */
export const changesIn = (typed: Group, seen: Group): Group =>
  mapEntries(seen, (key, was) => {
    const value = typed[key];
    return isGroup(was) && isGroup(value) ? changesIn(value, was) : value;
  });

/** Leaves out of `seen` the places that `others` has. */
export const without = (seen: Group, others: Group): Group =>
  mapEntries(seen, (key, was) => {
    const other = others[key];
    if (other === undefined) return was;
    return isGroup(was) && isGroup(other) ? unlessEmpty(without(was, other)) : undefined;
  });

/** Each value that is no group, with the keys that lead to it. */
export const leavesOf = (value: unknown, path: string[] = []): { path: string[]; value: unknown }[] =>
  isGroup(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key])) : [{ path, value }];
