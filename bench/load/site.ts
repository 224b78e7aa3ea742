import { join } from "node:path";
import pidusage from "pidusage";
import pMap from "p-map";
import { Classroom, setUpInstructor, type Caller } from "../../test/server/index.ts";
import { descendantsOf, type Deployment } from "../../test/support/deployment.ts";
import { generateClass } from "../generate-class.ts";
import { requireDone } from "../support/commands.ts";

export const USUAL_CLASS = 24;
/** A check under these settings is short. */
const BRIEF = { hitPoints: [1000], repeat: 1 };
const ENROLLED_AT_ONCE = 4;

/** A running platform, and what a scenario needs to fill it. */
export class Site {
  readonly deployment: Deployment;
  readonly instructor: Caller;
  readonly seed: string;
  readonly #scale: number;

  private constructor(deployment: Deployment, instructor: Caller, seed: string, scale: number) {
    this.deployment = deployment;
    this.instructor = instructor;
    this.seed = seed;
    this.#scale = scale;
  }

  static async open(deployment: Deployment, seed: string, scale: number): Promise<Site> {
    return new Site(deployment, await setUpInstructor(deployment.api), seed, scale);
  }

  scaled(count: number): number {
    return Math.max(2, Math.round(count * this.#scale));
  }

  generate(clans: number): Promise<string[]> {
    return generateClass(join(this.deployment.folder, "clans"), this.seed, clans);
  }

  /** A tournament of generated clans with one small evaluation done. Its settings are then the defaults, and these. */
  async enrol(clans: number, changes: object = {}): Promise<{ classroom: Classroom; students: Caller[] }> {
    const classroom = await Classroom.open(this.instructor);
    const { settings } = await this.instructor.get<{ settings: object }>(classroom.path);
    await this.instructor.call("PATCH", classroom.path, { settings: BRIEF });
    const enrolOne = async (folder: string): Promise<Caller> => (await classroom.enrol([folder]))[0]!.student;
    const students = await pMap(await this.generate(clans), enrolOne, { concurrency: ENROLLED_AT_ONCE });
    requireDone(await classroom.evaluate());
    await this.instructor.call("PATCH", classroom.path, { settings: { ...settings, ...changes } });
    return { classroom, students };
  }

  async apiCpuMs(): Promise<number> {
    return (await pidusage(this.deployment.api.pid)).ctime;
  }

  /** Of each API and worker, without the round processes. */
  megabytes(): Promise<number[]> {
    return Promise.all(this.deployment.programs.map(async ({ pid }) => (await pidusage(pid)).memory / 2 ** 20));
  }

  /** Of PostgreSQL's present processes. */
  async databaseCpuMs(): Promise<number> {
    const { pid } = this.deployment.postgres!;
    const usages = await pidusage([pid, ...(await descendantsOf(pid)).map((child) => child.pid)]);
    return Object.values(usages).reduce((sum, usage) => sum + (usage?.ctime ?? 0), 0);
  }
}
