import type { Problem, SourceLocation } from "@clanmelee/engine";

const MAX_MESSAGE_LENGTH = 1000;
const MAX_NAMES_SHOWN = 5;

/** Messages quote the student's text, which may be huge, or hold characters that terminals obey and databases refuse. */
function printable(text: string): string {
  const capped = text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH)}…` : text;
  return capped.toWellFormed().replaceAll(/[^\P{Cc}\n]/gu, "?");
}

type Kind = "compile" | "type" | "encoding" | "empty-file" | "circular-import";

export function problemOf(kind: Kind, message: string, where: Partial<SourceLocation> = {}): Problem {
  return {
    kind,
    severity: "error",
    message: printable(message),
    ...(where.file !== undefined && { file: printable(where.file) }),
    ...(where.line !== undefined && { line: where.line }),
  };
}

export const warningOf = (...args: Parameters<typeof problemOf>): Problem => ({
  ...problemOf(...args),
  severity: "warning",
});

/** The package is at fault. Any other error is the platform's or the caller's. */
export class PackageError extends Error {
  override readonly name = "PackageError";
  readonly problem: Problem;

  constructor(message: string, where?: Partial<SourceLocation>) {
    const problem = problemOf("compile", message, where);
    super(problem.message);
    this.problem = problem;
  }
}

export function listed(names: readonly string[]): string {
  const more = names.length - MAX_NAMES_SHOWN;
  return names.slice(0, MAX_NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
