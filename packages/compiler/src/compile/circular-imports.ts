/** Most import cycles are harmless, so one is reported only where a value from it is used before it exists. */
import type { Bundle, Fault, Problem, SourceLocation } from "@clanmelee/engine";
import { problemOf, warningOf } from "../package-error.ts";
import { locateOffset } from "../source-map.ts";
import type { SourcePackage } from "../source-package.ts";
import { earlyUsesIn } from "./early-uses.ts";
import { chainOfImports, type ImportGraph } from "./import-graph.ts";

/** V8's messages for a value that a file has not exported yet. CommonJS has an empty object in its place. */
const MISSING_VALUE = /undefined|is not (a constructor|a function|iterable)|Class extends value|before initialization/;
const MAX_CLAUSE_LENGTH = 2000;
const MAX_PLACES_TRIED = 10;

const wordsIn = (code: string): string[] => code.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

/** The names that `import ... from` or `const ... = require` gives to the parts of one file. */
function namesImportedFrom(text: string, specifier: string): string[] {
  const pieces = text.replaceAll(/['`]/g, '"').split(`"${specifier}"`).slice(0, -1);
  return pieces
    .flatMap((before) =>
      wordsIn(
        before
          .slice(-MAX_CLAUSE_LENGTH)
          .split(/\b(?:import|const|let|var)\b/)
          .at(-1)!,
      ),
    )
    .filter((word) => !["from", "as", "type", "require"].includes(word));
}

/** Returns undefined unless the line uses a name whose import leads back to a file that is still loading. */
function explainCycleAt(source: SourcePackage, graph: ImportGraph, { file, line }: SourceLocation): string | undefined {
  const text = source.files.get(file) ?? "";
  const words = new Set(wordsIn(text.split("\n")[line - 1] ?? ""));
  const waiting = chainOfImports(graph, source.entry, [file])?.slice(0, -1) ?? [];
  for (const [imported, specifier] of graph.get(file) ?? []) {
    const name = namesImportedFrom(text, specifier).find((it) => words.has(it));
    const wayBack = name && chainOfImports(graph, imported, waiting);
    if (!wayBack) continue;
    const cycle = [...waiting.slice(waiting.indexOf(wayBack.at(-1)!)), file, ...wayBack];
    return (
      `${name} does not exist yet when this line runs, because of a circular import: ${cycle[0]} imports ` +
      `${cycle.slice(1).join(", which imports ")}. Put ${name} in a file of its own that imports none of these, ` +
      "and import it straight from there."
    );
  }
  return undefined;
}

/** Explains a fault that happened while the package was loading, if a circular import accounts for it. */
export function circularImportBehind(source: SourcePackage, graph: ImportGraph, fault: Fault): Problem | undefined {
  const { kind, message, file, line } = fault;
  if (kind !== "crash" || file === undefined || line === undefined || !MISSING_VALUE.test(message)) return undefined;
  const explanation = explainCycleAt(source, graph, { file, line });
  return explanation === undefined ? undefined : problemOf("compile", `${explanation} (${message})`, { file, line });
}

/** Covers the case that throws nothing: a constant that is made from a missing one is just undefined, or NaN. */
export function circularImportWarnings(source: SourcePackage, graph: ImportGraph, bundle: Bundle): Problem[] {
  for (const offset of earlyUsesIn(bundle.code).take(MAX_PLACES_TRIED)) {
    const place = locateOffset(bundle, offset);
    const explanation = place && explainCycleAt(source, graph, place);
    if (explanation) return [warningOf("circular-import", explanation, place)];
  }
  return [];
}
