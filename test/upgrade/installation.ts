import { expect } from "vitest";
import { Clanmelee } from "../support/processes.ts";

/** A fixed size, since a rehearsal's forecast names it. */
const WORKER = ["--jobs", "2", "--memory", "2000"];

/** One version's `clanmelee` command, with the variables that say where its data is. */
export class Installation {
  readonly #nodeArgs: string[];
  readonly #env: NodeJS.ProcessEnv;

  constructor(launcher: string, env: NodeJS.ProcessEnv = {}) {
    this.#nodeArgs = [launcher];
    this.#env = env;
  }

  /** What it prints. It must succeed. */
  async run(args: string[], input = ""): Promise<string> {
    const { child, ended } = new Clanmelee(args, this.#env, this.#nodeArgs);
    child.stdin.end(input);
    const { status, stdout, stderr } = await ended;
    expect(status, `clanmelee ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  async serve(port = "0") {
    const server = new Clanmelee(["serve", "--port", port, ...WORKER], this.#env, this.#nodeArgs);
    server.child.stderr.pipe(process.stderr, { end: false });
    const banner = await server.printed(/running at .*\n/);
    return Object.assign(server, {
      url: /running at (\S+)/.exec(banner)![1]!,
      setupToken: /\/setup\?token=(\S+)$/m.exec(banner)?.[1],
    });
  }
}
