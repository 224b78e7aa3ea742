import { isDeepStrictEqual } from "node:util";
import { isGroup, type Group } from "@clanmelee/messages";
import * as z from "zod";
import { HttpError } from "./problems.ts";
import { requireValid } from "./validate.ts";

/** Each request that edits stored values has this field, and its handler calls `requireAsSeen`. */
export const seen = z
  .record(z.string(), z.unknown())
  .optional()
  .describe("The values that this change replaces. If one has changed since, the answer is 409 with `present`");

const asJson = (values: object): Group => JSON.parse(JSON.stringify(values)) as Group;

function conflictsIn(before: Group, present: Group, wanted: unknown): Group {
  const conflicts = Object.entries(before).flatMap(([key, was]): [string, unknown][] => {
    const is = Object.hasOwn(present, key) ? present[key] : null;
    const willBe = isGroup(wanted) ? wanted[key] : undefined;
    if (isDeepStrictEqual(is, was) || isDeepStrictEqual(is, willBe)) return [];
    if (!isGroup(was) || !isGroup(is)) return [[key, is]];
    const inner = conflictsIn(was, is, willBe);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(conflicts);
}

/**
 * Refuses a change that would overwrite a value which its sender has not seen. `present` must be read under the lock
 * that the change holds. A value that is already the wanted one is no conflict, so a request can be repeated.
 */
export function requireAsSeen(before: Group | undefined, present: object, wanted: object): void {
  if (!before) return;
  const known = Object.fromEntries(Object.keys(present).map((key) => [key, z.unknown().optional()]));
  requireValid(z.strictObject(known), before, ["body", "seen"]);
  const conflicts = conflictsIn(before, asJson(present), asJson(wanted));
  if (Object.keys(conflicts).length === 0) return;
  const detail = "Someone else has changed this in the meantime, so your change was not made. Look at theirs first.";
  throw new HttpError(409, detail).with({ present: conflicts });
}
