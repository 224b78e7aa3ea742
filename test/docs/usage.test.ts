// What can be told of the manual's commands without running them, so also of those that blocks.test.ts cannot run.
import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { Command } from "commander";
import { parse } from "shell-quote";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { BLOCKS, commandsIn, find, PAGES, STUDENTS } from "./manual.ts";

const SCRIPTS: Record<string, string> = manifest.scripts;
const modules = await Promise.all(globSync(join(ROOT, "apps/cli/src/commands/*.ts")).map((file) => import(file)));

/** The real program, but that its commands do nothing. */
function idleProgram(): Command {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  for (const module of modules) module.register(program);
  for (const command of program.commands) command.action(() => {});
  return program;
}

/** Of each command in a line, the words that follow the given ones. */
function argumentsAfter(start: string, line: string): string[][] {
  return Array.from(line.matchAll(new RegExp(`(?<=^| )${start} ([^&|#]+)`, "g")), ([, rest]) =>
    parse(rest).flatMap((word) => (typeof word === "string" ? word : "pattern" in word ? word.pattern : [])),
  );
}

const linesOf = (page: string) =>
  BLOCKS.filter((block) => block.page === page && block.language === "sh").flatMap(commandsIn);
const phrasesOf = (page: string) => find(page, "codespan").map(({ text }) => text);

test.each(PAGES)("the clanmelee commands of %s parse", (page) => {
  for (const words of linesOf(page).flatMap((line) => argumentsAfter("clanmelee", line))) {
    expect(() => idleProgram().parse(words, { from: "user" }), words.join(" ")).not.toThrow();
  }
});

test.each(PAGES)("the commands and flags in the text of %s exist", (page) => {
  for (const phrase of phrasesOf(page)) {
    const [, name, rest] = /(?:^| )clanmelee ([a-z]+)(.*)/.exec(phrase) ?? [];
    if (!name) continue;
    const command = idleProgram().commands.find((candidate) => candidate.name() === name);
    expect(
      command?.options.map(({ long }) => long),
      phrase,
    ).toEqual(expect.arrayContaining(rest.match(/--[\w-]+/g) ?? []));
  }
});

test("the manual has every command and flag", () => {
  const written = PAGES.flatMap((page) => [...linesOf(page), ...phrasesOf(page)]).flatMap((text) =>
    text.match(/[\w-]+/g),
  );
  const names = idleProgram().commands.flatMap((command) => [
    command.name(),
    ...command.options.map(({ long }) => long),
  ]);
  expect(names.filter((name) => !written.includes(name!))).toEqual([]);
});

test("the npm scripts exist, and their help has the names and flags that they are given", () => {
  // The students' scripts are the starter's, and are run.
  const calls = PAGES.filter((page) => page !== STUDENTS)
    .flatMap((page) => [...linesOf(page), ...phrasesOf(page)])
    .flatMap((line) => argumentsAfter("npm(?: run|(?= start| test))", line));
  for (const [script, uses] of Map.groupBy(calls, ([name]) => name)) {
    expect(Object.keys(SCRIPTS)).toContain(script);
    const given = uses.filter((words) => words[1] === "--").map((words) => words.slice(2));
    const keywords = given.flatMap((words) =>
      words.filter((word, at) => word.startsWith("-") || !words[at - 1]?.startsWith("-")),
    );
    if (keywords.length === 0) continue;
    const help = execFileSync(process.execPath, [...SCRIPTS[script].split(" ").slice(1), "--help"], { cwd: ROOT });
    expect(String(help).match(/[\w-]+/g), script).toEqual(expect.arrayContaining(keywords));
  }
});
