import type { Problem } from "@clanmelee/engine";
import { explainTextEncoding, REPLACEMENT_CHARACTER } from "../encodings.ts";
import { problemOf } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";
import { packagePathOf } from "./esbuild-options.ts";
import type { SourceFailure } from "./esbuild-service.ts";

/** The `detail` of a message that is already worded for the student. */
export const REFUSAL = "refusal";
export const TOO_COMPLEX =
  "Compiling this code takes too much time or memory. Look for very deep nesting or huge constants, and simplify them.";

const REWORDINGS: [cause: RegExp, message: string][] = [
  [
    /top-level await/i,
    '"await" cannot be used outside a function, and nothing in the game has to be waited for. Remove it.',
  ],
  [
    /will not be bundled/,
    'The name of an imported file cannot be computed. Write it out, as in: import { Thing } from "./thing".',
  ],
];

function explain({ text, detail, location }: SourceFailure["errors"][0], file: string, source: SourcePackage): string {
  const [fileText = "", encoding] = [source.files.get(file), source.encodings.get(file)];
  const blamedCode =
    detail === REFUSAL ? text : (fileText.split("\n")[location.line - 1] ?? "").replace(/\/[/*].*/, "");
  if (
    blamedCode.includes(REPLACEMENT_CHARACTER) &&
    fileText.includes(REPLACEMENT_CHARACTER) &&
    !fileText.includes("\0")
  )
    return explainTextEncoding(file, encoding);
  if (detail === REFUSAL) return text;
  if (fileText.includes("\0")) {
    return encoding
      ? explainTextEncoding(file, encoding)
      : "This file is not plain text. Open it in your editor and save it as UTF-8.";
  }
  const reworded = REWORDINGS.find(([cause]) => cause.test(text))?.[1];
  if (reworded) return reworded;
  const remedy = text.startsWith("No matching export")
    ? 'Check the spelling, and that the other file says "export" before it.'
    : "Correct this line, or look for a missing bracket or quote before it.";
  return `${packagePathOf(text)}. ${remedy}`;
}

/** Reports only the first error, since later ones mostly follow from it. */
export function buildProblem({ errors: [error] }: SourceFailure, source: SourcePackage): Problem {
  const file = packagePathOf(error.location.file);
  const fileText = source.files.get(file) ?? "";
  const line = Math.min(error.location.line, fileText.trimEnd().split("\n").length);
  return problemOf("compile", explain(error, file, source), { file, line });
}
