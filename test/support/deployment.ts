import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { StoreLocation } from "@clanmelee/store";
import { copyBlankDatabase } from "../server/support/location.ts";
import { Clanmelee, envOf } from "./processes.ts";
import { freePort, startPostgres, startRedis, type Service } from "./services.ts";

export const SET_UPS = ["embedded", "servers"] as const;
export type SetUp = (typeof SET_UPS)[number];

export interface Descendant {
  pid: number;
  command: string;
}

/** The processes that this one has started, at any depth. */
export async function descendantsOf(root: number): Promise<Descendant[]> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="]);
  const rows = Array.from(stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm), ([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command: command!,
  }));
  const below = (pid: number): Descendant[] =>
    rows.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(root);
}

/** A `clanmelee serve` or `worker` that can be started again as it was. */
export class Program implements AsyncDisposable {
  readonly #args: string[];
  readonly #env: NodeJS.ProcessEnv;
  #process: Clanmelee | undefined;
  /** Its standard error, across all restarts. */
  log = "";

  constructor(args: string[], env: NodeJS.ProcessEnv) {
    this.#args = args;
    this.#env = env;
  }

  get process(): Clanmelee {
    return this.#process!;
  }

  get pid(): number {
    return this.process.child.pid!;
  }

  /** Returns what it prints once it is ready. */
  start(): Promise<string> {
    this.#process = new Clanmelee(this.#args, this.#env);
    this.#process.child.stderr.on("data", (text: string) => (this.log += text));
    return this.#process.printed(/running at .*\n|worker is ready/);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#process?.stop();
  }
}

export type Api = Program & { url: string; setupToken: string | undefined };

/** The platform as real processes on loopback, with its data in the given folder. */
export class Deployment implements AsyncDisposable {
  readonly setUp: SetUp;
  readonly folder: string;
  readonly apis: Api[] = [];
  readonly workers: Program[] = [];
  postgres: Service | undefined;
  redis: Service | undefined;
  readonly #parts = new AsyncDisposableStack();
  #env: NodeJS.ProcessEnv;

  constructor(setUp: SetUp, folder: string, env: NodeJS.ProcessEnv = {}) {
    this.setUp = setUp;
    this.folder = folder;
    this.#env = env;
  }

  get api(): Api {
    return this.apis[0]!;
  }

  /** The process that plays the rounds. */
  get worker(): Program {
    return this.workers[0] ?? this.api;
  }

  get location(): StoreLocation {
    const { postgres, redis } = this;
    return postgres && redis
      ? { databaseUrl: postgres.url, redisUrl: redis.url }
      : { dataFolder: join(this.folder, "data") };
  }

  get programs(): Program[] {
    return [...this.apis, ...this.workers];
  }

  /** One self-contained server; or PostgreSQL, Redis, an API and a worker. */
  async start(workerFlags: string[] = []): Promise<void> {
    if (this.setUp === "embedded") {
      await copyBlankDatabase(join(this.folder, "data"));
      await this.addApi(["--data", join(this.folder, "data"), ...workerFlags]);
      return;
    }
    this.postgres = this.#parts.use(await startPostgres(this.folder));
    this.redis = this.#parts.use(await startRedis(this.folder));
    this.#env = { ...this.#env, ...envOf({ databaseUrl: this.postgres.url, redisUrl: this.redis.url }) };
    await Promise.all([this.addApi(), this.addWorker(workerFlags)]);
  }

  async addApi(flags: string[] = ["--no-worker"]): Promise<Api> {
    const port = await freePort();
    const program = this.#parts.use(new Program(["serve", "--port", port, ...flags], this.#env));
    const setupToken = /\/setup\?token=(\S+)$/m.exec(await program.start())?.[1];
    const api = Object.assign(program, { url: `http://127.0.0.1:${port}`, setupToken });
    this.apis.push(api);
    return api;
  }

  async addWorker(flags: string[]): Promise<Program> {
    const worker = this.#parts.use(new Program(["worker", ...flags], this.#env));
    await worker.start();
    this.workers.push(worker);
    return worker;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#parts.disposeAsync();
  }
}
