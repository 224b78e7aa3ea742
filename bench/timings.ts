import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Classroom, freshLocation, run, setUpInstructor, startServer } from "../test/server/index.ts";

export interface Timing {
  seconds: number;
  decisions: number;
}

interface Played {
  rounds: Record<string, unknown>[];
}

export async function timed<T>(action: () => Promise<T>): Promise<[seconds: number, value: T]> {
  const started = performance.now();
  const value = await action();
  return [(performance.now() - started) / 1000, value];
}

function decisionsIn({ rounds }: Played): number {
  const faulty = rounds.find((round) => (round["faults"] as unknown[] | undefined)?.length);
  if (faulty) throw new Error(`A generated clan forfeited: ${JSON.stringify(faulty)}`);
  return rounds.reduce((sum, round) => sum + Number(round["decisions"]), 0);
}

export async function succeed(args: string[]): Promise<{ stdout: string; stderr: string }> {
  const ending = await run(args);
  if (ending.status !== 0) throw new Error(`clanmelee ${args[0]} failed: ${ending.stderr}${ending.stdout}`);
  return ending;
}

export async function timeBaseline(clans: string[]): Promise<Timing> {
  const script = join(import.meta.dirname, "baseline.ts");
  const [seconds, { stdout }] = await timed(() => promisify(execFile)(process.execPath, [script, ...clans]));
  return { seconds, decisions: decisionsIn(JSON.parse(stdout) as Played) };
}

/** The whole process, from start to exit. */
export async function timeCommand(clans: string[], seed: string): Promise<Timing & { peakMb: number }> {
  const [seconds, { stdout, stderr }] = await timed(() => succeed(["evaluate", ...clans, "--seed", seed, "--json"]));
  return { seconds, decisions: decisionsIn(JSON.parse(stdout) as Played), peakMb: Number(/(\d+) MB/.exec(stderr)![1]) };
}

/** From the instructor's request until the API says "done". */
export async function timeServer(clans: string[], seed: string): Promise<Timing> {
  await using location = await freshLocation();
  await using server = await startServer(location);
  const classroom = await Classroom.open(await setUpInstructor(server));
  await classroom.enrol(clans);
  const [seconds, evaluation] = await timed(() => classroom.evaluate({ seed }));
  if (evaluation.status !== "done")
    throw new Error(`The evaluation ended as ${evaluation.status}: ${evaluation.failure}`);
  return { seconds, decisions: decisionsIn(evaluation) };
}

export async function timeCheck(clan: string): Promise<number> {
  const [seconds] = await timed(() => succeed(["check", clan]));
  return seconds;
}
