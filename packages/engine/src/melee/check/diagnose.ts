// Everything here reads the bundle, in which comments are gone and the layout is the bundler's.
import type { Diagnosis } from "../../examiner.ts";
import { isLimitFault, type Fault } from "../../faults.ts";
import type { MeleePlan } from "../schedule.ts";

export const FACTORY_METHOD = /(?<![.\w"])getClanMembers\b/;
const DECIDER_METHODS = /(?<![.\w"])decideActionPoints\b/g;
const ARRAY_FILL = /\bArray\([^\n]{1,80}\)\.fill\(/;
/** Below this, even copying the whole list for each member is quick. */
const LARGE_BUDGET = 10_000;

interface Trap {
  /** The surest first. */
  patterns: RegExp[];
  explains: (fault: Fault) => boolean;
  advice: string;
}

const COPIES = "copies the whole array each time, which is far too slow for a large budget. Use push instead.";

const TRAPS: Trap[] = [
  {
    patterns: [/(?<![.\w])([\w.]{1,80}) = \1\.concat\(/, /\((\w{1,80}), [^)]{0,80}\) => \1\.concat\(/],
    explains: isLimitFault,
    advice: `concat in a loop ${COPIES}`,
  },
  {
    patterns: [/(?<![.\w])([\w.]{1,80}) = \[[^\]]{0,200}\.\.\.\1\b/, /\((\w{1,80}), [^)]{0,80}\) => \[\s*\.\.\.\1\b/],
    explains: isLimitFault,
    advice: `Spread ([...members, member]) in a loop ${COPIES}`,
  },
  { patterns: [/\.unshift\(/], explains: isLimitFault, advice: `unshift in a loop ${COPIES}` },
  {
    patterns: [/\.push\(\.\.\./],
    explains: (fault) => fault.message.includes("Maximum call stack size"),
    advice:
      "push(...members) puts every member on the stack, which overflows for a large budget. Push them one by one.",
  },
];

export const offsetOf = (code: string, pattern: RegExp): number | undefined => pattern.exec(code)?.index;

export function diagnose(fault: Fault, plan: MeleePlan, code: string): Diagnosis {
  // Filling an array cannot be interrupted, so it leaves no stack.
  if (isLimitFault(fault) && fault.line === undefined && ARRAY_FILL.test(code))
    return { offset: offsetOf(code, ARRAY_FILL) };
  if (fault.turn > 0) {
    const [only, another] = code.matchAll(DECIDER_METHODS);
    return { offset: another ? undefined : only?.index };
  }
  const suspects = TRAPS.filter(({ explains }) => plan.hitPoints >= LARGE_BUDGET && explains(fault));
  for (const { patterns, advice } of suspects) {
    const pattern = patterns.find((candidate) => candidate.test(code));
    if (pattern) return { advice: `A likely cause: ${advice}`, offset: offsetOf(code, pattern) };
  }
  return { offset: offsetOf(code, FACTORY_METHOD) };
}

/** Where a strategy spreads `me` or `other` into an object, which copies none of their state. */
export function findMemberSpread(code: string): number | undefined {
  const signatures = code.matchAll(/(?<![.\w"])decideActionPoints\((\w{1,80})(?:, (\w{1,80}))?\)/g);
  const names = new Set(["me", "other", ...signatures.flatMap((signature) => signature.slice(1))]);
  return code.matchAll(/\{\s*\.\.\.(\w+)(?=,|\s*\})/g).find(([, name]) => names.has(name!))?.index;
}
