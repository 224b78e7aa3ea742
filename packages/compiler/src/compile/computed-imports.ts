import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { BuildOptions, PartialMessage, PluginBuild, StdinOptions } from "esbuild";
import { REFUSAL, TOO_COMPLEX } from "./build-problem.ts";
import { COMPILE_OPTIONS, outputOf } from "./esbuild-options.ts";
import { isSourceFailure } from "./esbuild-service.ts";

/** This matches too much on purpose: a name can be spelled with escapes, and a comment can follow "import". */
const MAY_COMPUTE_IMPORT = /require|module|\\u|import(?!\s*[\w{*"'])/;
const MARKER = "clanmelee_global_require";
/** For code as esbuild prints it, where the marker stands for every `require` that the student did not declare. */
const COMPUTED_REQUIRE = new RegExp(
  String.raw`${MARKER}(\?\.)?\((?!("[^"\\]*"|\x60[^\x60\\$]*\x60)\))|\bmodule[?.["'\x60]+require\b`,
);

function positionAt(code: string, index: number): { line: number; column: number } {
  const lines = code.slice(0, index).split("\n");
  return { line: lines.length, column: lines.at(-1)!.length };
}

/**
 * On meeting require(`../${name}`) the bundler searches the real disk for matches, and asks no plugin first.
 * So a file that may hold such an import is first compiled alone, which follows no imports.
 */
export async function computedImportErrors(
  esbuild: PluginBuild["esbuild"],
  stdin: StdinOptions & { contents: string },
): Promise<PartialMessage[]> {
  if (!MAY_COMPUTE_IMPORT.test(stdin.contents)) return [];
  const options = {
    ...COMPILE_OPTIONS,
    stdin,
    minifyWhitespace: true,
    charset: "utf8",
    define: { require: MARKER },
  } satisfies BuildOptions;
  try {
    const output = outputOf((await esbuild.build(options)).outputFiles);
    if (!output) return [{ text: TOO_COMPLEX, detail: REFUSAL, location: { file: stdin.sourcefile, line: 1 } }];
    const { code, sourceMap } = output;
    const index = code.search(COMPUTED_REQUIRE);
    if (index < 0) return [];
    const { line } = originalPositionFor(new TraceMap(sourceMap), positionAt(code, index));
    return [{ text: "This call will not be bundled", location: { file: stdin.sourcefile, line: line ?? 1 } }];
  } catch (error) {
    if (!isSourceFailure(error)) throw error;
    const [{ text, location }] = error.errors;
    return [{ text, location: { file: stdin.sourcefile, line: location.line } }];
  }
}
