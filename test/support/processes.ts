import { spawn, type ChildProcessWithoutNullStreams, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Servers, StoreLocation } from "@clanmelee/store";
import { seedFlags } from "./fixed-seeds.ts";

export const LAUNCHER = fileURLToPath(new URL("../../bin/clanmelee.js", import.meta.url));

/** The embedded database is WebAssembly, and optimising it costs a test's server more than it saves. */
const nodeFlags = (): string[] => [...(process.env.VITEST ? ["--liftoff-only"] : []), ...seedFlags()];

/** Node's arguments for this `clanmelee` command. */
export const launching = (...args: string[]): string[] => [...nodeFlags(), LAUNCHER, ...args];

/**
 * A server's rounds have a low priority within its session, where they would wait for all other tests. The channel
 * stops the server when this process dies, since a Ctrl-C no longer reaches it.
 */
const IN_OWN_SESSION: SpawnOptions = { detached: true, stdio: ["pipe", "pipe", "pipe", "ipc"] };

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A `clanmelee` process. Disposing stops it as a service manager would. */
export class Clanmelee implements AsyncDisposable {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Ending>;
  readonly #output = { stdout: "", stderr: "" };

  constructor(args: string[], env: NodeJS.ProcessEnv = {}, nodeArgs: string[] = [LAUNCHER]) {
    // The developer's own servers must never be touched.
    const withoutServers = { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined };
    this.child = spawn(process.execPath, [...nodeFlags(), ...nodeArgs, ...args], {
      env: { ...withoutServers, ...env },
      ...(process.env.VITEST && ["serve", "worker"].includes(args[0]!) && IN_OWN_SESSION),
    }) as ChildProcessWithoutNullStreams;
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (text: string) => (this.#output[stream] += text));
    }
    this.ended = once(this.child, "close").then(() => ({ status: this.child.exitCode, ...this.#output }));
  }

  /** All that it has written to the stream, once that matches. */
  async printed(pattern: RegExp, stream: "stdout" | "stderr" = "stdout"): Promise<string> {
    while (!pattern.test(this.#output[stream])) {
      const ending = await Promise.race([once(this.child[stream], "data").then(() => undefined), this.ended]);
      if (ending) throw new Error(`clanmelee ended with ${ending.status}: ${ending.stderr}`);
    }
    return this.#output[stream];
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Ending> {
    this.child.kill(signal);
    return this.ended;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
  }
}

export function run(args: string[], env: NodeJS.ProcessEnv = {}, input: string = ""): Promise<Ending> {
  const { child, ended } = new Clanmelee(args, env);
  child.stdin.end(input);
  return ended;
}

export const envOf = ({ databaseUrl, redisUrl }: Servers): NodeJS.ProcessEnv => ({
  DATABASE_URL: databaseUrl,
  REDIS_URL: redisUrl,
});

export interface Address {
  url: string;
  setupToken: string | undefined;
}

/** `clanmelee serve` on a free port, once it is ready. */
export async function startServer(location: StoreLocation, flags: string[] = []): Promise<Clanmelee & Address> {
  const args = ["serve", "--port", "0", ...flags];
  const server =
    "dataFolder" in location
      ? new Clanmelee([...args, "--data", location.dataFolder])
      : new Clanmelee(args, envOf(location));
  const banner = await server.printed(/running at .*\n/);
  return Object.assign(server, {
    url: /running at (\S+)/.exec(banner)![1]!,
    setupToken: /\/setup\?token=(\S+)$/m.exec(banner)?.[1],
  });
}
