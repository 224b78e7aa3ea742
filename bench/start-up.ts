// How soon the command answers. `node bench/start-up.ts [node]` starts it on another Node, such as a student's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "../test/server/index.ts";

const LAUNCHER = fileURLToPath(new URL("../bin/clanmelee.js", import.meta.url));
const node = process.argv[2] ?? process.execPath;

async function secondsToFirstOutput(args: string[]): Promise<number> {
  const start = performance.now();
  const env = { ...process.env, DATABASE_URL: undefined, REDIS_URL: undefined };
  const child = spawn(node, [LAUNCHER, ...args], { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const hasPrinted = await Promise.race([once(child.stdout, "data").then(() => true), closed.then(() => false)]);
  if (!hasPrinted) throw new Error(`clanmelee ${args.join(" ")} printed nothing.`);
  const seconds = (performance.now() - start) / 1000;
  child.kill();
  await closed;
  return seconds;
}

async function report(label: string, runs: number, args: string[]): Promise<void> {
  const times: number[] = [];
  while (times.length < runs) times.push(await secondsToFirstOutput(args));
  console.log(`${label}: ${times.toSorted((a, b) => a - b)[runs >> 1]!.toFixed(2)} s (median of ${runs})`);
}

await using folder = await temporaryFolder();
const serve = ["serve", "--port", "0", "--data", folder.path];
await report("clanmelee --help", 9, ["--help"]);
await report("clanmelee serve, first start", 1, serve);
await report("clanmelee serve, later starts", 5, serve);
