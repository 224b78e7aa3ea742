import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { expect } from "vitest";
import { copyBlankDatabase } from "../server/support/location.ts";
import { INSTRUCTOR_EMAIL, type Course } from "./course.ts";
import type { UserShell } from "./user-shell.ts";
import { commandsIn, INSTRUCTORS, OPERATIONS, STUDENTS, type Block } from "./manual.ts";

/** usage.test.ts still checks their scripts and flags. */
const NOT_RUN = {
  "It is this very suite, or builds under its feet": /^npm (start|test)$/,
  "It installs from a registry, or for the whole machine. See .ci/try-tarball": /^npm (ci|install|link)\b/,
  "It takes minutes": /^npm run (bench|faults)\b/,
  "It would open a port to the network": /--host 0\.0\.0\.0/,
  "The course's server is started so": /^clanmelee serve$/,
  "It needs a proxy. `npm run test:services` runs it behind nginx": / --trust-proxy /,
  "It needs Docker": /^docker |^echo "POSTGRES_PASSWORD=/,
  "It needs the guide's game, which test/games/guide.test.ts builds, evaluates and tests": /^npx .*\bhilo\b/,
};
/** Such a block needs PostgreSQL and Redis, on which `npm run test:services` runs the same commands. */
const NEEDS_SERVERS = /^export DATABASE_URL=/m;

/** The set-up that a command needs, by the words in it. */
const PREPARATIONS: Record<string, (shell: UserShell, course: Course) => unknown> = {
  " login https:": (shell, { password }) => shell.logInAs(INSTRUCTOR_EMAIL, password),
  " play pokemon my-trainer": ({ folder }) =>
    cpSync(join(ROOT, "games/pokemon/starter"), join(folder, "my-trainer"), { recursive: true }),
  " restore": ({ folder }) => copyBlankDatabase(join(folder, "restored"), "without tables"),
  async " verify"(shell, course) {
    const { grace, evaluation } = await course.logIn();
    shell.write("final-1.json", JSON.stringify(await grace.get(`${evaluation}/export`)));
  },
};

const isStarterScript = ({ page }: Block, line: string) => page === STUDENTS && /^npm (test|run \w+)$/.test(line);

export function linesToRun(block: Block): string[] {
  if (NEEDS_SERVERS.test(block.text)) return [];
  return commandsIn(block).filter(
    (line) => isStarterScript(block, line) || !Object.values(NOT_RUN).some((pattern) => pattern.test(line)),
  );
}

export async function followCommands(block: Block, course: Course): Promise<void> {
  const { student, instructor, reader } = course;
  const shell = { [STUDENTS]: student, [INSTRUCTORS]: instructor, [OPERATIONS]: instructor }[block.page] ?? reader;
  for (const line of linesToRun(block)) {
    const isRunnable = isStarterScript(block, line) || /^clanmelee (?!serve|worker)/.test(line);
    expect(isRunnable, `Say in NOT_RUN why this is not run: ${line}`).toBe(true);
    for (const [words, prepare] of Object.entries(PREPARATIONS)) if (line.includes(words)) await prepare(shell, course);
    const output = await shell.run(line);
    expect(output).not.toMatch(/forfeited|rounds, first in round/);
    course.password = /password of .* is now: (\S+)/.exec(output)?.[1] ?? course.password;
  }
}
