import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Its input ends when its parent does, however that comes about. A service manager may signal both of them. */
const GUARD = `
  for (const signal of ${JSON.stringify(SIGNALS)}) process.on(signal, () => {});
  process.stdin.resume().on("close", () => require("node:fs").rmSync(process.argv[1], { force: true }));
  process.stdout.on("error", () => {}).write("ready");`;

/** Removes the file on disposal, or when this process ends. After `kill -9` only another process can do that. */
export async function scheduleRemoval(file: string): Promise<Disposable> {
  const guard = spawn(process.execPath, ["--input-type=commonjs", "--eval", GUARD, resolve(file)], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  await Promise.all([once(guard, "spawn"), once(guard.stdout, "readable")]);

  function remove(): void {
    for (const signal of SIGNALS) process.off(signal, removeAndStop);
    rmSync(file, { force: true });
    guard.kill("SIGKILL");
  }
  // In a container the guard ends with this process, so it is not left to the guard where that can be helped.
  function removeAndStop(signal: NodeJS.Signals): void {
    remove();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, removeAndStop);
  return { [Symbol.dispose]: remove };
}
