import { posix } from "node:path";
import type { Problem } from "@clanmelee/engine";
import { MEGABYTE } from "@clanmelee/engine/units";
import type { API, Diagnostic } from "typescript/async";
import { isDeclaration, isTypeScript, withLowerCaseExtension } from "../file-kinds.ts";
import { problemOf } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";
import { CONSOLE_DECLARATION, STUDENT_COMPILER_OPTIONS } from "./student-settings.ts";
import { type ResourceLimits, LimitExceededError, processStartedBy, supervise } from "./supervise.ts";
import { typeProblems } from "./type-problems.ts";

const LIMITS: ResourceLimits = { cpuMs: 8000, memoryBytes: 512 * MEGABYTE };
const CONSOLE_FILE = "/project/console.d.ts";

const virtualPathOf = (path: string): string => `/project/package/${withLowerCaseExtension(path)}`;

/** An editor sees such a file although nothing imports it. */
const declaresGlobals = (path: string, text: string): boolean =>
  isDeclaration(path) && (/\bdeclare global\b/.test(text) || !/^(import|export)\b/m.test(text));

async function diagnose(
  api: API,
  source: SourcePackage,
  declarations: Record<string, string>,
  checked: ReadonlyMap<string, string>,
): Promise<readonly Diagnostic[]> {
  const { createFileSystemWithLib } = await import("typescript/fs");
  const own = [...source.files];
  const fileSystem = createFileSystemWithLib([
    ...own.map(([path, text]) => [virtualPathOf(path), text] as const),
    ...Object.entries(declarations).map(([path, text]) => [posix.join("/project", path), text] as const),
    [CONSOLE_FILE, CONSOLE_DECLARATION],
  ]);
  const globals = own.filter(([path, text]) => declaresGlobals(path, text)).map(([path]) => path);
  const rootFiles = [CONSOLE_FILE, ...[source.entry, ...globals].map(virtualPathOf)];
  const config = await api.parseJsonConfigFileContent(
    { compilerOptions: STUDENT_COMPILER_OPTIONS, files: rootFiles },
    { configDirectory: "/project" },
  );
  const snapshot = await api.createSnapshot({
    fileSystem,
    createPrograms: [{ rootFiles, compilerOptions: config.options }],
  });
  const [program] = snapshot.operation.createdPrograms;
  const files = (await program.getSourceFileNames()).filter((name) => checked.has(name));
  if (files.length === 0) return [];
  const syntaxErrors = await program.getSyntacticDiagnostics(files);
  return syntaxErrors.length > 0 ? syntaxErrors : program.getSemanticDiagnostics(files);
}

/** Checks the TypeScript files that the entry reaches. `declarations` holds the SDK's types by virtual path. */
export async function typeCheck(source: SourcePackage, declarations: Record<string, string>): Promise<Problem[]> {
  const checked = new Map(
    source.files
      .keys()
      .filter(isTypeScript)
      .map((path) => [virtualPathOf(path), path]),
  );
  if (checked.size === 0) return [];
  const { API } = await import("typescript/async");
  const api = new API({ useCaseSensitiveFileNames: true });
  const compiler = await processStartedBy(() => api.parseCommandLine([]));
  try {
    return typeProblems(await supervise(compiler, LIMITS, diagnose(api, source, declarations, checked)), checked);
  } catch (error) {
    if (!(error instanceof LimitExceededError)) throw new Error("The type checker failed.", { cause: error });
    return [
      problemOf(
        "type",
        "Checking the types takes too much time or memory. Simplify recursive types and very large unions.",
      ),
    ];
  } finally {
    compiler.kill("SIGKILL");
  }
}
