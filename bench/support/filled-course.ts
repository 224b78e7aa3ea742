import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { withDatabase, type Database } from "@clanmelee/store";
import pidusage from "pidusage";
import pino from "pino";
import {
  Caller,
  Classroom,
  copyBlankDatabase,
  PASSWORD,
  setUpInstructor,
  startServer,
  temporaryFolder,
} from "../../test/server/index.ts";
import { leaky } from "../../test/server/support/clans.ts";
import { generateClass } from "../generate-class.ts";
import { requireDone } from "./commands.ts";
import { addMarks, addStudents, addTerm, type Student } from "./course-rows.ts";

/** One student in five has nothing accepted, which keeps the larger course under the limit of 1,000 entrants. */
export const COURSE_SIZES = [120, 1200];
const ORIGINALS = 7;
const ONE_ROUND = { hitPoints: [1000], repeat: 1 };

/** A self-contained server with one course. A few clans are really uploaded and checked, and the rest are copies. */
export interface FilledCourse extends AsyncDisposable {
  /** The caller may keep its own files here. */
  folder: string;
  dataFolder: string;
  classroom: Classroom;
  /** All have the tests' password. The first one's clan is entered. */
  students: Student[];
  /** This is for the server's process, which holds the database too. */
  cpuMs(): Promise<number>;
  logIn(email: string): Promise<Caller>;
  /** A practice that is really played, whose id this returns. */
  playOneRound(): Promise<string>;
  /** Gives it practices, marks, an audit log and a published final, whose id this returns. */
  finishTerm(): Promise<string>;
}

export async function openFilledCourse(seed: string, size: number, settings: object = {}): Promise<FilledCourse> {
  await using parts = new AsyncDisposableStack();
  const folder = parts.use(await temporaryFolder()).path;
  const dataFolder = join(folder, "data");
  await copyBlankDatabase(dataFolder);
  const server = parts.use(await startServer({ dataFolder }));
  const inStore = <T>(use: (db: Database) => Promise<T>): Promise<T> =>
    withDatabase({ dataFolder }, pino({ level: "silent" }), use);

  const instructor = await setUpInstructor(server);
  // At this budget the faulty clan is accepted. It crashes at larger ones.
  const originals = await Classroom.open(instructor, { hitPoints: [100] });
  await originals.enrol([...(await generateClass(join(folder, "originals"), seed, ORIGINALS)), leaky("Faulty")]);
  await originals.submit(await originals.join(), { fileName: "clan.ts", bytes: Buffer.from("export default {") });

  const classroom = await Classroom.open(instructor, settings);
  const students = Array.from({ length: size }, (_, index) => ({
    id: randomUUID(),
    name: `Student ${index + 1}`,
    email: `student${index + 1}@example.edu`,
  }));
  await inStore((db) => addStudents(db, classroom, students, originals.tournamentId));

  async function playOneRound(): Promise<string> {
    const before = await instructor.get<{ settings: object }>(classroom.path);
    await instructor.call("PATCH", classroom.path, { settings: ONE_ROUND });
    const played = await classroom.evaluate({ seed });
    requireDone(played);
    await instructor.call("PATCH", classroom.path, { settings: before.settings });
    return played.id;
  }

  async function finishTerm(): Promise<string> {
    const playedId = await playOneRound();
    await inStore((db) => addMarks(db, classroom, students));
    const finalId = await inStore((db) => addTerm(db, classroom, playedId));
    await instructor.post(`${classroom.path}/publish`);
    await instructor.call("PUT", `${classroom.path}/published-marks`);
    return finalId;
  }

  async function logIn(email: string): Promise<Caller> {
    const { token } = await new Caller(server.url).post<{ token: string }>("/login", { email, password: PASSWORD });
    return new Caller(server.url, token);
  }

  const cpuMs = async (): Promise<number> => (await pidusage(server.child.pid!)).ctime;
  const kept = parts.move();
  const course = { folder, dataFolder, classroom, students, cpuMs, logIn, playOneRound, finishTerm };
  return { ...course, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}
