import { spawn, type ChildProcess } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { constants, getPriority, setPriority } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { MAIN_THREAD_FD, toLine, WATCHDOG_FD, type ChildMessage, type Job } from "../protocol.ts";
import { V8_FLAGS } from "./v8-flags.ts";

export interface ChildOptions {
  /** The bundle that calls `serveJobs`. */
  entry: string;
  /** Folders that it may read besides its own. */
  dataFolders?: string[];
  /** Runs it at a lower priority than other programs, such as the API. */
  background?: boolean;
}

export interface ProcessExit {
  signal: NodeJS.Signals | null;
  status: number | null;
  stderr: string;
}

const KEPT_STDERR_LENGTH = 8000;

/** Returns a package's path and its real path. Some package managers link one to the other. */
function foldersOf(name: string, importer: string): [found: string, real: string] {
  const candidates = createRequire(importer).resolve.paths(name) ?? [];
  const found = candidates.map((folder) => join(folder, name)).find((folder) => existsSync(folder));
  if (!found) throw new Error(`The package ${name} is missing. Install ClanMelee again.`);
  return [found, realpathSync(found)];
}

function nodeArguments({ entry, dataFolders = [] }: ChildOptions): string[] {
  const [, library] = foldersOf("isolated-vm", entry);
  const loader = foldersOf("node-gyp-build", join(library, "package.json"));
  // The addon's loader looks for the last one to tell musl from glibc.
  const readable = new Set([dirname(entry), ...dataFolders, library, ...loader, "/etc/alpine-release"]);
  return [
    "--no-node-snapshot",
    ...V8_FLAGS,
    "--no-warnings",
    "--permission",
    "--allow-addons",
    "--allow-worker",
    ...readable.values().map((path) => `--allow-fs-read=${path}`),
    entry,
    String(process.pid),
    library,
  ];
}

/** One process that runs bots. It has no environment, and may read only its own code and data. */
export class Child {
  onMessage: ((message: ChildMessage) => void) | undefined;
  /** This is called after everything that the process wrote has been delivered. */
  onExit: ((exit: ProcessExit) => void) | undefined;
  /** How many jobs it has been sent. */
  jobs = 0;
  readonly #closed = Promise.withResolvers<void>();
  readonly #process: ChildProcess;

  constructor(options: ChildOptions) {
    const child = spawn(process.execPath, nodeArguments(options), {
      env: {},
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      // The child is detached so that only the parent gets a Ctrl-C. But Linux shares the cores equally among sessions,
      // so a background child must stay in this session for its low priority to have any effect.
      detached: process.platform !== "win32" && !options.background,
    });
    this.#process = child;
    // The priority is set below this process's own, since only root may raise a priority.
    const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;
    const priority = Math.min(PRIORITY_LOW, Math.max(0, getPriority()) + PRIORITY_BELOW_NORMAL);
    if (options.background && child.pid) setPriority(child.pid, priority);

    let stderr = "";
    const remember = (text: string): void => void (stderr = (stderr + text).slice(0, KEPT_STDERR_LENGTH));
    child.stderr!.setEncoding("utf8").on("data", remember);
    child.on("error", (error) => remember(error.message));
    child.stdin!.on("error", (error) => remember(error.message));
    for (const descriptor of [MAIN_THREAD_FD, WATCHDOG_FD]) {
      const input = child.stdio[descriptor] as Readable;
      createInterface({ input })
        .on("line", (line) => this.#deliver(line))
        .on("error", (error: Error) => remember(error.message));
    }
    child.on("close", (status, signal) => {
      this.onExit?.({ status, signal, stderr });
      this.#closed.resolve();
    });
  }

  get isRunning(): boolean {
    return this.#process.exitCode === null && this.#process.signalCode === null && !this.#process.killed;
  }

  send(job: Job): void {
    this.jobs++;
    this.#process.stdin!.write(toLine(job));
  }

  kill(): Promise<void> {
    this.#process.kill("SIGKILL");
    return this.#closed.promise;
  }

  #deliver(line: string): void {
    let message: ChildMessage;
    try {
      message = JSON.parse(line) as ChildMessage;
    } catch {
      // A dying process can cut its last line short, and V8 prints some fatal errors to standard output.
      return;
    }
    this.onMessage?.(message);
  }
}
