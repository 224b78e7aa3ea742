// A PostgreSQL and a Redis of the caller's own, on free loopback ports.
import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, globSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { Redis } from "ioredis";

function findProgram(name: string): string {
  // Debian keeps PostgreSQL's server programs off the PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...globSync("/usr/lib/postgresql/*/bin")];
  const program = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!program)
    throw new Error(`${name} is missing. Install PostgreSQL and Redis: apt install postgresql redis-server`);
  return program;
}

export async function freePort(): Promise<string> {
  await using server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return String((server.address() as AddressInfo).port);
}

/** PostgreSQL refuses to run as root. */
function optionsFor(folder: string): SpawnOptions {
  const options = { cwd: folder, env: { LC_ALL: "C" } };
  if (process.getuid?.() !== 0) return options;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  const [uid, gid] = [idOf("-u"), idOf("-g")];
  chownSync(folder, uid, gid);
  return { ...options, uid, gid };
}

/** A server that can be stopped, and started again at the same address. */
export class Service implements AsyncDisposable {
  readonly url: string;
  readonly #name: string;
  readonly #args: string[];
  readonly #options: SpawnOptions;
  #child: ChildProcess | undefined;
  #ended: Promise<unknown> | undefined;

  constructor(url: string, name: string, args: string[], options: SpawnOptions) {
    this.url = url;
    this.#name = name;
    this.#args = args;
    this.#options = options;
  }

  get pid(): number {
    return this.#child!.pid!;
  }

  get isRunning(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async start(): Promise<this> {
    const child = spawn(findProgram(this.#name), this.#args, { ...this.#options, stdio: "pipe" });
    const ended = once(child, "close");
    [this.#child, this.#ended] = [child, ended];
    let output = "";
    await new Promise<void>((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        output = output.slice(-10_000) + chunk.toString();
        if (/ready to accept connections/i.test(output)) resolve();
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      ended.then(() => reject(new Error(`${this.#name} did not start:\n${output}`)), reject);
    });
    return this;
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    this.#child?.kill(signal);
    await this.#ended;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop("SIGINT");
  }
}

export async function startPostgres(folder: string): Promise<Service> {
  const options = optionsFor(folder);
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  const layout = ["-D", "data", "-U", "postgres", "-E", "UTF8"];
  execFileSync(findProgram("initdb"), [...layout, "--auth=scram-sha-256", "--pwfile=password", "--no-sync"], options);
  const port = await freePort();
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-N", "300"];
  return new Service(`postgresql://postgres:${password}@127.0.0.1:${port}/postgres`, "postgres", args, options).start();
}

/** It keeps nothing on disk unless it is told to `SAVE`. */
export async function startRedis(folder: string): Promise<Service> {
  const [port, password] = [await freePort(), randomUUID()];
  const args = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", password];
  return new Service(`redis://:${password}@127.0.0.1:${port}`, "redis-server", args, optionsFor(folder)).start();
}

export function connectTo(redis: Service): Redis & Disposable {
  const client = new Redis(redis.url);
  return Object.assign(client, { [Symbol.dispose]: () => client.disconnect() });
}
