import type { Bundle, Problem, Program } from "@clanmelee/engine";
import type { BuildOptions, BuildResult } from "esbuild";
import { isTypeScript } from "../file-kinds.ts";
import { problemOf } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";
import { buildProblem, TOO_COMPLEX } from "./build-problem.ts";
import { circularImportWarnings } from "./circular-imports.ts";
import { COMPILE_OPTIONS, outputOf, packagePathOf } from "./esbuild-options.ts";
import { boundedBuild, isSourceFailure } from "./esbuild-service.ts";
import { fileWarnings } from "./file-warnings.ts";
import { importGraphOf, type ImportGraph } from "./import-graph.ts";
import { importResolver } from "./imports.ts";
import { memoryPlugin } from "./memory-plugin.ts";
import { sourceHashOf } from "./source-hash.ts";
import { LimitExceededError } from "./supervise.ts";
import { limitClosureNaming } from "./names.ts";

const OPTIONS = {
  ...COMPILE_OPTIONS,
  // The plugin resolves this placeholder. esbuild would take a real name with a star in it for a pattern.
  entryPoints: ["entry"],
  bundle: true,
  metafile: true,
  keepNames: true,
  format: "cjs",
  platform: "neutral",
  supported: { "dynamic-import": false },
} satisfies BuildOptions;

export interface Bundled {
  program: Program;
  sourceHash: string;
  imports: ImportGraph;
  warnings: Problem[];
}

export const notBundled = (problem: Problem, sourceHash: string): Bundled => ({
  program: { problem },
  sourceHash,
  imports: new Map(),
  warnings: [],
});

function toBundle({ outputFiles, metafile }: BuildResult<typeof OPTIONS>): Bundle {
  const output = outputOf(outputFiles);
  if (!output) throw new LimitExceededError("memory");
  const map = JSON.parse(output.sourceMap) as { sources: string[]; mappings: string };
  map.sources = map.sources.map(packagePathOf);
  // Modules are strict, but esbuild does not say so when it turns them into a script.
  const isStrict = Object.entries(metafile.inputs).some(([path, { format }]) => format === "esm" || isTypeScript(path));
  if (isStrict) map.mappings = `;${map.mappings}`;
  return {
    code: (isStrict ? '"use strict";\n' : "") + limitClosureNaming(output.code),
    sourceMap: JSON.stringify(map),
  };
}

/**
 * Makes one CommonJS script that requires nothing but the `importable` modules, or says why it cannot. `refused` has
 * modules that are known to be wrong, each with the end of the sentence 'The import "name" ...'.
 */
export async function bundlePackage(
  source: SourcePackage,
  importable: string[],
  refused: ReadonlyMap<string, string> = new Map(),
): Promise<Bundled> {
  const used = new Set<string>();
  const resolve = importResolver(source, importable, refused);
  try {
    const result = await boundedBuild({ ...OPTIONS, plugins: [memoryPlugin(source, resolve, used)] });
    const [program, imports] = [toBundle(result), importGraphOf(result.metafile)];
    const warnings = [...fileWarnings(source, used), ...circularImportWarnings(source, imports, program)];
    return { program, sourceHash: sourceHashOf(source, used), imports, warnings };
  } catch (error) {
    if (isSourceFailure(error)) return notBundled(buildProblem(error, source), sourceHashOf(source, used));
    if (!(error instanceof LimitExceededError)) throw new Error("The bundler failed.", { cause: error });
    // How far the build got is a matter of timing, and the hash must not be.
    return notBundled(problemOf("compile", TOO_COMPLEX), sourceHashOf(source, []));
  }
}
