// Finds mistakes in the text of the code that members run. The text is the bundle's, with the bundler's layout.
import type { Finding } from "../../examiner.ts";
import type { Span, Survey } from "./survey.ts";
import { warning } from "./warning.ts";

const MEMBER_SPREAD =
  "Spreading a member, as in { ...other }, copies none of its type, clanId, hitPoints or maxHitPoints. " +
  "Name the ones that you need, or keep `other` itself, which never changes.";

/** A function that decides may call its members anything. In the rest of its class only the usual names are trusted. */
function spreadsIn(code: string, [start, end]: Span): number[] {
  const text = code.slice(start, end);
  const names = /^class\b/.test(text)
    ? ["me", "other"]
    : /\((\w+)(?:, (\w+))?\)/.exec(text.split("\n", 1)[0]!)?.slice(1);
  const spreads = [...text.matchAll(/\{\s*\.\.\.(\w+)(?=,|\s*\})/g)];
  return spreads.filter(([, name]) => names?.includes(name!)).map(({ index }) => start + index);
}

export function spreadWarnings(surveys: Survey[], code: string): Finding[] {
  const spans = new Map(surveys.flatMap(({ strategies }) => strategies));
  const offsets = new Set([...spans].flatMap((span) => spreadsIn(code, span)));
  return [...offsets].map((offset) => warning("member-spread", MEMBER_SPREAD, offset));
}

function declarationIn(code: string, [start, end]: Span, field: string): number[] {
  const text = code.slice(start, end);
  const indent = /\n */.exec(text)?.[0] ?? "";
  const index = text.search(new RegExp(`${indent}${field}(?:;| =)`));
  return index < 0 ? [] : [start + index + indent.length];
}

export function staleFieldWarnings(surveys: Survey[], code: string): Finding[] {
  const warnings = surveys
    .flatMap(({ staleFields }) => staleFields)
    .map(({ field, classes }) =>
      warning(
        "stale-field",
        `A member's class declares ${field} again. The melee does not update that field, so it goes stale. ` +
          `Remove the declaration: ClanMember has ${field} already.`,
        classes.flatMap((span) => declarationIn(code, span, field))[0] ?? classes[0]?.[0],
      ),
    );
  return [...new Map(warnings.map((found) => [`${found.offset} ${found.message}`, found])).values()];
}
