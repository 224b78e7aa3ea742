import type { Problem } from "@clanmelee/engine";
import type { Diagnostic } from "typescript/async";
import { problemOf } from "../package-error.ts";

const MAX_PROBLEMS = 20;
/** "Cannot find name", with advice to install types or change tsconfig.json. Neither would help here. */
const MISSING_GLOBAL = new Set([2580, 2581, 2582, 2584, 2591, 2592, 2593, 2867, 2868]);
const MISSING_HOST_FUNCTION = /^Cannot find name '(setTimeout|setInterval|fetch|performance|structuredClone|window)'/;

const linesOf = ({ text, messageChain = [] }: Diagnostic, indent = ""): string[] => [
  indent + text,
  ...messageChain.flatMap((reason) => linesOf(reason, `${indent}  `)),
];

function messageFor(diagnostic: Diagnostic): string {
  const name = /'.+?'/.exec(diagnostic.text)?.[0];
  const text =
    MISSING_GLOBAL.has(diagnostic.code) || MISSING_HOST_FUNCTION.test(diagnostic.text)
      ? `${name} is not available where your code runs, which is neither Node nor a browser. Do without it.`
      : linesOf(diagnostic).join("\n");
  return `TS${diagnostic.code}: ${text}`;
}

export function typeProblems(diagnostics: readonly Diagnostic[], packagePaths: ReadonlyMap<string, string>): Problem[] {
  const problems = diagnostics.slice(0, MAX_PROBLEMS).map((diagnostic) =>
    problemOf("type", messageFor(diagnostic), {
      file: packagePaths.get(diagnostic.fileName ?? ""),
      line: diagnostic.startPosition && diagnostic.startPosition.line + 1,
    }),
  );
  const last = problems.at(-1);
  if (last && diagnostics.length > MAX_PROBLEMS) {
    last.message += `\nThe first ${MAX_PROBLEMS} of ${diagnostics.length} type errors are shown. Fix these and check again.`;
  }
  return problems;
}
