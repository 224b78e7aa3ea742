import type { Bundle, Program } from "@clanmelee/engine";
import type { BuildOptions, BuildResult } from "esbuild";
import { isTypeScript } from "../file-kinds.ts";
import { MAX_BUNDLE_BYTES } from "../limits.ts";
import { problemOf } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";
import { buildProblem } from "./build-problem.ts";
import { boundedBuild, isBuildFailure } from "./esbuild-service.ts";
import { memoryPlugin, packagePathOf } from "./memory-plugin.ts";
import { sourceHashOf } from "./source-hash.ts";
import { STUDENT_COMPILER_OPTIONS } from "./student-settings.ts";
import { Overrun } from "./supervise.ts";

const { target, useDefineForClassFields } = STUDENT_COMPILER_OPTIONS;

const OPTIONS = {
  // A stand-in that the plugin resolves. esbuild would take a real name with a star in it for a pattern.
  entryPoints: ["entry"],
  outfile: "bundle.js",
  bundle: true,
  write: false,
  metafile: true,
  format: "cjs",
  platform: "neutral",
  target,
  supported: { "dynamic-import": false },
  tsconfigRaw: { compilerOptions: { useDefineForClassFields } },
  sourcemap: "external",
  sourcesContent: false,
  legalComments: "none",
  logLevel: "silent",
  logOverride: { "unsupported-dynamic-import": "error", "unsupported-require-call": "error" },
} satisfies BuildOptions;

function toBundle({ outputFiles, metafile }: BuildResult<typeof OPTIONS>): Bundle {
  if (outputFiles.some(({ contents }) => contents.length > MAX_BUNDLE_BYTES)) throw new Overrun("memory");
  const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  const map = JSON.parse(output(".map")) as { sources: string[]; mappings: string };
  map.sources = map.sources.map((printed) => packagePathOf(printed));
  // Modules are strict, but esbuild does not say so when it turns them into a script.
  const isStrict = Object.entries(metafile.inputs).some(([path, { format }]) => format === "esm" || isTypeScript(path));
  if (isStrict) map.mappings = `;${map.mappings}`;
  return { code: (isStrict ? '"use strict";\n' : "") + output(".js"), sourceMap: JSON.stringify(map) };
}

/** Makes one CommonJS script that requires nothing but the `importable` modules, or says why it cannot. */
export async function bundlePackage(
  source: SourcePackage,
  importable: string[],
): Promise<{ program: Program; sourceHash: string }> {
  const used = new Set<string>();
  try {
    const result = await boundedBuild({ ...OPTIONS, plugins: [memoryPlugin(source, importable, used)] });
    return { program: toBundle(result), sourceHash: sourceHashOf(source, used) };
  } catch (error) {
    if (error instanceof Overrun) {
      const message = `Compiling this code takes too much time or memory. Look for very deep nesting or huge constants, and simplify them.`;
      // How far the build got is a matter of timing, and the hash must not be.
      return { program: { problem: problemOf("compile", message) }, sourceHash: sourceHashOf(source, []) };
    }
    const problem = isBuildFailure(error) && buildProblem(error.errors, source);
    if (!problem) throw new Error("The bundler failed.", { cause: error });
    return { program: { problem }, sourceHash: sourceHashOf(source, used) };
  }
}
