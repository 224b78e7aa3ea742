import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { quote } from "shell-quote";
import { expect } from "vitest";
import { scratchFolder } from "../support/clans.ts";
import { launching } from "../support/processes.ts";
import { ENTER, INTERRUPT, Terminal } from "../support/terminal.ts";

const EXAMPLE_SERVER = "https://melee.example.edu";

/** The real command, which plays fewer and smaller rounds unless a later flag says otherwise. */
const shortenedCommand = () => `#!/bin/sh
name=$1; shift
case "$name $*" in
  evaluate*--game\\ [!m]* | evaluate*--game\\ maze*) set -- --repeat 1 "$@" ;;
  evaluate* | compare*) set -- --repeat 1 --hit-points 100 "$@" ;;
esac
exec node ${quote(launching())} "$name" "$@"
`;

/** The shell of someone who follows the manual, with its own home folder and the examples of a checkout. */
export class UserShell {
  readonly home = scratchFolder();
  folder = this.home;
  readonly env: Record<string, string>;
  /** The answers are looked up by the start of the question. */
  readonly answers = new Map<string, string>();
  server = "";

  constructor() {
    const bin = join(this.home, "bin");
    mkdirSync(bin);
    writeFileSync(join(bin, "clanmelee"), shortenedCommand(), { mode: 0o755 });
    for (const name of ["clans", "games"]) symlinkSync(join(ROOT, name), join(this.home, name));
    this.env = {
      HOME: this.home,
      PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter),
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE!,
      npm_config_update_notifier: "false",
    };
  }

  write(path: string, content: string): void {
    writeFileSync(join(this.folder, path), content);
  }

  /** What `npm install` does in a starter, without the network. */
  enterStarter(name: string): void {
    this.folder = join(this.home, name);
    const links = {
      "@clanmelee/sdk": join(this.folder, "vendor/sdk"),
      "clanmelee/clans": join(ROOT, "clans"),
      vitest: join(ROOT, "node_modules/vitest"),
      ".bin/vitest": join(ROOT, "node_modules/.bin/vitest"),
    };
    for (const [path, target] of Object.entries(links)) {
      mkdirSync(dirname(join(this.folder, "node_modules", path)), { recursive: true });
      symlinkSync(target, join(this.folder, "node_modules", path));
    }
  }

  /** The output of a line, which must succeed. A question with no answer here gets Ctrl+C. */
  async run(written: string): Promise<string> {
    const line = written.replaceAll(EXAMPLE_SERVER, this.server);
    expect(line.replaceAll(this.server, ""), "A test may reach no other host").not.toMatch(/:\/\/|@[\w.]+:/);
    using terminal = new Terminal(["-c", line], { program: "bash", cwd: this.folder, env: this.env });
    while (await terminal.shows(/^\? \w/m)) {
      const [, keys = INTERRUPT] = this.answers.entries().find(([start]) => terminal.news.includes(`? ${start}`)) ?? [];
      terminal.press(keys);
    }
    expect(terminal.status, `${written}\n${terminal.text}`).toBe(0);
    return terminal.text;
  }

  logInAs(email: string, password: string): void {
    const answers = { "The server's address": this.server, "What do you want": "", Email: email, Password: password };
    for (const [question, text] of Object.entries(answers)) this.answers.set(question, text + ENTER);
  }
}
