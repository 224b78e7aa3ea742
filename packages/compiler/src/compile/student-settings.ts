/** The "compilerOptions" of a student's tsconfig.json, and what every package is checked with. */
export const STUDENT_COMPILER_OPTIONS = {
  target: "es2024",
  lib: ["es2025"],
  types: [],
  module: "preserve",
  moduleResolution: "bundler",
  moduleDetection: "force",
  strict: true,
  useDefineForClassFields: true,
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
} as const;

const CONSOLE_METHODS = `assert clear count countReset debug dir error group groupCollapsed groupEnd
  info log table time timeEnd timeLog trace warn`.split(/\s+/);

/** The one global that the sandbox has and the language lacks. It merges with Node's or the DOM's declaration. */
export const CONSOLE_DECLARATION = `interface Console {
${CONSOLE_METHODS.map((method) => `  ${method}(...values: unknown[]): void;`).join("\n")}
}
declare var console: Console;
`;
