// Everything here reads the bundle, which has no comments and the bundler's layout. Harmless code can match a pattern
// too, so a match becomes a fault's location only if the clan was stopped there, or if there is no other candidate.
import type { Diagnosis, Evidence } from "../../examiner.ts";
import { isLimitFault, type Fault } from "../../faults.ts";
import { OVERSPENT } from "../members.ts";
import type { MeleePlan } from "../plan.ts";
import { surveysIn, type Inspection } from "./inspection.ts";
import { functionAround, lineAround } from "./layout.ts";
import { explainOverspending } from "./overspending.ts";
import type { Span } from "./survey.ts";

const FACTORY_METHODS = /(?<![.\w"])getClanMembers\b/g;
const DECIDER_METHODS = /(?<![.\w"])decideActionPoints\b/g;
const ARRAY_FILLS = /\bArray\([^\n]{1,80}\)\.fill\(/g;
const SPREAD_PUSHES = /\.push\(\.\.\./g;
/** Below this, even copying the whole list for each member is quick. */
const LARGE_BUDGET = 10_000;

/** These ways of adding to a list copy all of it. The most reliable patterns come first. */
const COPYING: [name: string, pattern: RegExp][] = [
  ["concat", /(?<![.\w])([\w.]{1,80}) = \1\.concat\(|\((\w{1,80}), [^)]{0,80}\) => \2\.concat\(/g],
  [
    "Spread ([...members, member])",
    /(?<![.\w])([\w.]{1,80}) = \[[^\]]{0,200}\.\.\.\1\b|\((\w{1,80}), [^)]{0,80}\) => \[\s*\.\.\.\2\b/g,
  ],
  ["unshift", /\.unshift\(/g],
];
const COPIES =
  "in a loop copies the whole array each time, which is far too slow for a large budget. Use push instead.";
const OVERFLOWS =
  "push(...members) puts every member on the stack, which overflows for a large budget. Push them one by one.";

/** More matches would make the message unreadable, and each has to be looked up in the bundle. */
const MAX_MATCHES = 20;

const offsetsOf = (code: string, pattern: RegExp): number[] =>
  [...code.matchAll(pattern).take(MAX_MATCHES)].map(({ index }) => index);
const onlyOf = (offsets: number[]): number | undefined => (offsets.length === 1 ? offsets[0] : undefined);
const holdsAny = ([start, end]: Span, offsets: number[]): boolean =>
  offsets.some((offset) => start <= offset && offset < end);

/** A limit is passed at whatever line happens to be running, so the function's slow line tells more than the stack. */
function diagnoseSlowMuster({ code, faultOffsets }: Evidence<Inspection>): Diagnosis | undefined {
  const found = COPYING.map(([name, pattern]) => ({ name, offsets: offsetsOf(code, pattern) }));
  for (const { name, offsets } of found) {
    const offset = offsets.find((candidate) => holdsAny(functionAround(code, candidate), faultOffsets));
    if (offset !== undefined) return { advice: `A likely cause: ${name} ${COPIES}`, offset };
  }
  const elsewhere = found.find(({ offsets }) => offsets.length > 0);
  return elsewhere && { advice: `A possible cause: ${elsewhere.name} ${COPIES}`, suspects: elsewhere.offsets };
}

/** Locates a fault that left no stack, if only one piece of code can have been running. */
function inferOffset(fault: Fault, { code, inspections, isLoaded }: Evidence<Inspection>): number | undefined {
  const deciders = offsetsOf(code, DECIDER_METHODS);
  const isInDecider = (offset: number): boolean => holdsAny(functionAround(code, offset), deciders);
  // Filling an array cannot be interrupted, so it leaves no stack.
  const fills = offsetsOf(code, ARRAY_FILLS).filter((offset) => isInDecider(offset) === fault.turn > 0);
  if (isLimitFault(fault) && fills.length === 1) return fills[0];
  if (fault.turn > 0) return onlyOf(deciders);
  return isLoaded ? (surveysIn(inspections)[0]?.factory ?? onlyOf(offsetsOf(code, FACTORY_METHODS))) : undefined;
}

function findCause(fault: Fault, plan: MeleePlan, evidence: Evidence<Inspection>): Diagnosis | undefined {
  const { code, faultOffsets, inspections } = evidence;
  if (fault.turn > 0) return undefined;
  if (fault.message.includes(OVERSPENT)) return { advice: explainOverspending(surveysIn(inspections), code) };
  if (plan.hitPoints < LARGE_BUDGET) return undefined;
  if (isLimitFault(fault)) return diagnoseSlowMuster(evidence);
  const isAtPush = offsetsOf(code, SPREAD_PUSHES).some((push) => holdsAny(lineAround(code, push), faultOffsets));
  return isAtPush && fault.message.includes("Maximum call stack size")
    ? { advice: `A likely cause: ${OVERFLOWS}` }
    : undefined;
}

export function diagnose(fault: Fault, plan: MeleePlan, evidence: Evidence<Inspection>): Diagnosis {
  const inferred = fault.line === undefined ? inferOffset(fault, evidence) : undefined;
  return { offset: inferred, ...findCause(fault, plan, evidence) };
}
