// A PostgreSQL, a PgBouncer and a Redis of the caller's own, on free loopback ports.
import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, globSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { Redis } from "ioredis";
import type { Certificate } from "./certificate.ts";

function findProgram(name: string): string {
  // Debian keeps server programs off the PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...globSync("/usr/lib/postgresql/*/bin")];
  const program = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!program)
    throw new Error(`${name} is missing. Install the servers: apt install postgresql pgbouncer redis-server`);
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
        if (/ready to accept connections|process up/i.test(output)) resolve();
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

/** With a certificate, it offers TLS. */
export async function startPostgres(folder: string, certificate?: Certificate): Promise<Service> {
  const options = optionsFor(folder);
  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  const layout = ["-D", "data", "-U", "postgres", "-E", "UTF8"];
  execFileSync(findProgram("initdb"), [...layout, "--auth=scram-sha-256", "--pwfile=password", "--no-sync"], options);
  const port = await freePort();
  const args = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-N", "300"];
  if (certificate) {
    if (options.uid !== undefined) chownSync(certificate.keyFile, options.uid, options.gid!);
    args.push("--ssl=on", `--ssl_cert_file=${certificate.file}`, `--ssl_key_file=${certificate.keyFile}`);
  }
  return new Service(`postgresql://postgres:${password}@127.0.0.1:${port}/postgres`, "postgres", args, options).start();
}

/** In transaction mode, unless the settings say otherwise. It hands out its connections in turn. */
export async function startPgBouncer(folder: string, databaseUrl: string, settings: string[] = []): Promise<Service> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const lines = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    "auth_file = users",
    "pool_mode = transaction",
    "server_round_robin = 1",
    ...settings,
  ];
  writeFileSync(join(folder, "users"), `"${url.username}" "${url.password}"\n`);
  writeFileSync(join(folder, "pgbouncer.ini"), `${lines.join("\n")}\n`);
  url.port = port;
  return new Service(url.href, "pgbouncer", ["pgbouncer.ini"], optionsFor(folder)).start();
}

/** It keeps nothing on disk unless it is told to `SAVE`. */
export async function startRedis(
  folder: string,
  flags: string[] = [],
  password: string = randomUUID(),
): Promise<Service> {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", password, ...flags];
  return new Service(`redis://:${password}@127.0.0.1:${port}`, "redis-server", args, optionsFor(folder)).start();
}

export function connectTo(redis: Service): Redis & Disposable {
  const client = new Redis(redis.url);
  return Object.assign(client, { [Symbol.dispose]: () => client.disconnect() });
}
