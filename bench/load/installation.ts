import { join } from "node:path";
import { MEGABYTE, sumOf } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { withDatabase, type Database } from "@clanmelee/store";
import pidusage from "pidusage";
import pino from "pino";
import { Caller, Classroom, setUpInstructor } from "../../test/server/index.ts";
import { enrolCrowd } from "../../test/server/support/crowd.ts";
import { descendantsOf, type Deployment } from "../../test/support/deployment.ts";
import { generateClass } from "../generate-class.ts";
import { requireDone } from "../support/commands.ts";
import { enterUnchecked } from "../support/course-rows.ts";

export const USUAL_CLASS = 24;
const BRIEF = { hitPoints: [1000], repeat: 1 };

/** A running platform, and what a scenario needs to fill it. */
export class Installation {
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

  static async open(deployment: Deployment, seed: string, scale: number): Promise<Installation> {
    return new Installation(deployment, await setUpInstructor(deployment.api), seed, scale);
  }

  scaled(count: number): number {
    return Math.max(2, Math.round(count * this.#scale));
  }

  generate(clans: number): Promise<string[]> {
    return generateClass(join(this.deployment.folder, "clans"), this.seed, clans);
  }

  #inStore<T>(use: (db: Database) => Promise<T>): Promise<T> {
    return withDatabase(this.deployment.location, pino({ level: "silent" }), use);
  }

  /** Students who are logged in already. */
  async admit({ course }: Classroom, count: number): Promise<Caller[]> {
    const names = Array.from({ length: count }, (_, index) => `Student ${index + 1}`);
    const tokens = await this.#inStore((db) => enrolCrowd(db, course.id, names));
    return tokens.map((token) => new Caller(this.instructor.url, token));
  }

  /** A tournament of generated clans with one small evaluation done. Its settings are then the defaults, and these. */
  async enrol(clans: number, changes: object = {}): Promise<{ classroom: Classroom; students: Caller[] }> {
    const classroom = await Classroom.open(this.instructor, BRIEF);
    const students = await this.admit(classroom, clans);
    const folders = await this.generate(clans);
    await this.#inStore((db) => enterUnchecked(db, classroom, folders));
    requireDone(await classroom.evaluate());
    await this.instructor.call("PATCH", classroom.path, { settings: { ...melee.settings.parse({}), ...changes } });
    return { classroom, students };
  }

  async apiCpuMs(): Promise<number> {
    return (await pidusage(this.deployment.api.pid)).ctime;
  }

  /** Reports the memory of each API and worker, without the round processes. */
  megabytes(): Promise<number[]> {
    return Promise.all(this.deployment.programs.map(async ({ pid }) => (await pidusage(pid)).memory / MEGABYTE));
  }

  /** This covers PostgreSQL's present processes. */
  async databaseCpuMs(): Promise<number> {
    const { pid } = this.deployment.postgres!;
    const usages = await pidusage([pid, ...(await descendantsOf(pid)).map((child) => child.pid)]);
    return sumOf(Object.values(usages), (usage) => usage?.ctime ?? 0);
  }
}
