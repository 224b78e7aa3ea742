import type { Bundle } from "@clanmelee/engine";
import type { BuildOptions, OutputFile } from "esbuild";
import { MAX_BUNDLE_BYTES } from "../limits.ts";
import { STUDENT_COMPILER_OPTIONS } from "./student-settings.ts";

const { target, useDefineForClassFields } = STUDENT_COMPILER_OPTIONS;

export const NAMESPACE = "package";

/** Turns a path as esbuild prints it into the path in the package. */
export const packagePathOf = (printed: string): string => printed.replace(`${NAMESPACE}:`, "");

export const COMPILE_OPTIONS = {
  outfile: "bundle.js",
  write: false,
  target,
  tsconfigRaw: { compilerOptions: { useDefineForClassFields } },
  sourcemap: "external",
  sourcesContent: false,
  legalComments: "none",
  logLevel: "silent",
  logOverride: { "unsupported-dynamic-import": "error" },
} satisfies BuildOptions;

/** Returns undefined if the output is too large. Indentation and inlined constants can make a small source huge. */
export function outputOf(files: readonly OutputFile[]): Bundle | undefined {
  if (files.some(({ contents }) => contents.length > MAX_BUNDLE_BYTES)) return undefined;
  const textOf = (ending: string): string => files.find(({ path }) => path.endsWith(ending))!.text;
  return { code: textOf(".js"), sourceMap: textOf(".map") };
}
