import type { Fault } from "../../faults.ts";

// These read the bundle, in which comments are gone and the layout is the bundler's.
export const FACTORY_METHOD = /(?<![.\w])getClanMembers\b/;
const DECIDER_METHOD = /(?<![.\w])decideActionPoints\b/;

interface Trap {
  pattern: RegExp;
  explains: (fault: Fault) => boolean;
  advice: string;
}

const hitLimit = (fault: Fault): boolean => fault.kind === "timeout" || fault.kind === "memory";
const COPIES = "copies the whole array each time, which is far too slow for a large budget. Use push instead.";

const TRAPS: Trap[] = [
  { pattern: /(?<![.\w])([\w.]{1,80}) = \1\.concat\(/, explains: hitLimit, advice: `concat in a loop ${COPIES}` },
  {
    pattern: /(?<![.\w])([\w.]{1,80}) = \[[^\]]{0,200}\.\.\.\1\b/,
    explains: hitLimit,
    advice: `Spread ([...members, member]) in a loop ${COPIES}`,
  },
  {
    pattern: /\.unshift\(/,
    explains: hitLimit,
    advice: "unshift moves the whole array each time, which is far too slow for a large budget. Use push instead.",
  },
  {
    pattern: /\.push\(\.\.\./,
    explains: (fault) => fault.message.includes("Maximum call stack size"),
    advice:
      "push(...members) puts every member on the stack, which overflows for a large budget. Push them one by one.",
  },
];

export const offsetOf = (code: string, pattern: RegExp): number | undefined => pattern.exec(code)?.index;

export function diagnose(fault: Fault, code: string): { advice?: string; offset?: number | undefined } {
  if (fault.turn > 0) return { offset: offsetOf(code, DECIDER_METHOD) };
  const trap = TRAPS.find(({ pattern, explains }) => explains(fault) && pattern.test(code));
  if (trap) return { advice: `A likely cause: ${trap.advice}`, offset: offsetOf(code, trap.pattern) };
  return { offset: offsetOf(code, FACTORY_METHOD) };
}
