// The platform under load, as real processes on loopback. See docs/scaling.md.
import { temporaryFolder } from "../../test/server/index.ts";
import { Deployment, SET_UPS, type SetUp } from "../../test/support/deployment.ts";
import { deadline, flood } from "../load/deadline.ts";
import { largeClass, term, twoWorkers } from "../load/evaluations.ts";
import { live } from "../load/live.ts";
import { leaderboard, viewers } from "../load/readers.ts";
import { Installation } from "../load/installation.ts";
import { tabulate } from "../support/tables.ts";

export interface LoadFlags {
  setUp?: SetUp;
  percent: number;
  repeat?: number;
}

export const SCENARIOS: Record<string, (installation: Installation, flags: LoadFlags) => Promise<void>> = {
  deadline,
  flood,
  leaderboard,
  viewers,
  live,
  "large-class": (installation, { repeat }) => largeClass(installation, repeat),
  term,
  workers: twoWorkers,
};

async function measure(name: string, setUp: SetUp, seed: string, flags: LoadFlags): Promise<void> {
  await using folder = await temporaryFolder();
  await using deployment = new Deployment(setUp, folder.path);
  await deployment.start(name === "workers" ? ["--jobs", "1"] : []);
  await SCENARIOS[name]!(await Installation.open(deployment, seed, flags.percent / 100), flags);
  for (const { log } of deployment.programs) process.stderr.write(log);
}

/** With no scenario named, it runs them all. */
export async function load(seed: string, scenarios: string[], flags: LoadFlags): Promise<void> {
  for (const name of scenarios.length > 0 ? scenarios : Object.keys(SCENARIOS)) {
    // No second worker can reach the embedded database.
    const setUps = SET_UPS.filter(
      (setUp) => (flags.setUp ?? setUp) === setUp && (name !== "workers" || setUp === "servers"),
    );
    const title = `\`${name}\`${flags.percent === 100 ? "" : `, at ${flags.percent}%`}`;
    if (setUps.length > 0) await tabulate(title, setUps, String, (setUp) => measure(name, setUp, seed, flags));
  }
}
