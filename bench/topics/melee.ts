import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { Classroom, freshLocation, setUpInstructor, startServer, temporaryFolder } from "../../test/server/index.ts";
import { generateClass } from "../generate-class.ts";
import {
  describeMelee,
  requireDone,
  requireNoFault,
  timeCommand,
  timeEvaluate,
  totalOf,
  type Evaluated,
} from "../support/commands.ts";
import { inSeconds, timed } from "../support/figures.ts";
import { report, tabulateOne } from "../support/tables.ts";

const BASELINE = join(import.meta.dirname, "../support/baseline.ts");

const perDecision = (evaluated: Evaluated): number => evaluated.ms / totalOf("decisions", evaluated);

async function timeBaseline(clans: string[]): Promise<Evaluated> {
  const [ms, { stdout }] = await timed(() => promisify(execFile)(process.execPath, [BASELINE, ...clans]));
  return { ms, ...(JSON.parse(stdout) as Pick<Evaluated, "rounds">) };
}

/** From the instructor's request until the API says "done". */
async function timeServer(clans: string[], seed: string): Promise<Evaluated> {
  await using location = await freshLocation();
  await using server = await startServer(location);
  const classroom = await Classroom.open(await setUpInstructor(server));
  await classroom.enrol(clans);
  const [ms, evaluation] = await timed(() => classroom.evaluate({ seed }));
  requireDone(evaluation);
  requireNoFault(evaluation);
  return { ms, rounds: evaluation.rounds };
}

export const melee = (seed: string): Promise<void> =>
  tabulateOne("Clan Melee", async () => {
    await using folder = await temporaryFolder();
    const usual = await generateClass(join(folder.path, "usual"), seed, 24);
    const withSwarm = await generateClass(join(folder.path, "swarm"), seed, 24, true);
    const large = await generateClass(join(folder.path, "large"), seed, 120);

    const baseline = await timeBaseline(usual);
    report("Plain model, 24 clans", describeMelee(baseline));

    const command = await timeEvaluate(usual, seed);
    report("`evaluate`, 24 clans", describeMelee(command), command.memory);
    report("Times faster than the plain model", (baseline.ms / command.ms).toFixed(2));

    const server = await timeServer(usual, seed);
    report("Through the server, 24 clans", describeMelee(server));
    report("Times as long as `evaluate`", (server.ms / command.ms).toFixed(2));

    const swarm = await timeEvaluate(withSwarm, seed);
    report("`evaluate`, with a clan of ten million", describeMelee(swarm), swarm.memory);

    const crowd = await timeEvaluate(large, seed);
    report("`evaluate`, 120 clans", describeMelee(crowd), crowd.memory);
    report("Cost of a decision, against 24 clans", (perDecision(crowd) / perDecision(command)).toFixed(2));

    report("`check`, a clan of ten million", inSeconds((await timeCommand(["check", withSwarm.at(-1)!])).ms));
  });
