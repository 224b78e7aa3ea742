import { randomBytes, randomUUID } from "node:crypto";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MEGABYTE, sumOf } from "@clanmelee/engine";
import { formatCount } from "@clanmelee/engine/wording";
import { ensureParticipant, withDatabase, type Database } from "@clanmelee/store";
import pino from "pino";
import {
  Classroom,
  copyBlankDatabase,
  formOf,
  setUpInstructor,
  startServer,
  temporaryFolder,
} from "../../test/server/index.ts";
import { clan, SMALL } from "../../test/server/support/clans.ts";
import { timeCommand } from "../support/commands.ts";
import { inMs, inSeconds, percentile, timed } from "../support/figures.ts";
import { report, tabulate } from "../support/tables.ts";

const USUAL_BYTES = 20_000;
/** The most that an upload may have. A row is the smallest step that a backup can take. */
const LARGEST_BYTES = 10 * MEGABYTE;
const CASES = [
  { heading: "300 uploads", usual: 300, largest: 0 },
  { heading: "3,000 uploads", usual: 3000, largest: 0 },
  { heading: "2 GB", usual: 55_000, largest: 100 },
];
const WRITTEN_AT_ONCE_BYTES = 2 * MEGABYTE;
const UPLOADING_STUDENTS = 4;
const UPLOAD_PAUSE_MS = 2000;
const POLL_PAUSE_MS = 50;
const LOG_FILE_MB = 16;
const BASELINE_MS = 10_000;

const log = pino({ level: "silent" });

/** The bytes are random, as those of a zip nearly are. */
async function addUploads(db: Database, count: number, size: number): Promise<void> {
  const { id: courseId } = await db.course.create({ data: { name: "An earlier term" } });
  const tournament = await db.tournament.create({
    data: { courseId, name: "Melee", game: "melee", settingsJson: "{}", finalSeed: "" },
  });
  const { id: enrolmentId } = await db.enrolment.create({ data: { courseId, role: "student", name: "Ada" } });
  const { id: participantId } = await ensureParticipant(db, tournament.id, enrolmentId);
  const file = { tournamentId: tournament.id, participantId, enrolmentId, fileName: "clan.zip", size, sha256: "" };
  const atOnce = Math.ceil(WRITTEN_AT_ONCE_BYTES / size);
  for (let written = 0; written < count; written += atOnce) {
    const ids = Array.from({ length: Math.min(atOnce, count - written) }, () => randomUUID());
    await db.submission.createMany({
      data: ids.map((id, index) => ({ ...file, id, version: written + index + 1, status: "rejected" })),
    });
    await db.upload.createMany({ data: ids.map((submissionId) => ({ submissionId, bytes: randomBytes(size) })) });
  }
}

/** The results of an action that is repeated until `during` ends. */
async function sample(during: Promise<unknown>, pauseMs: number, action: () => Promise<number>): Promise<number[]> {
  const over = during.then(() => true);
  const results: number[] = [];
  do results.push(await action());
  while (!(await Promise.race([over, sleep(pauseMs, false)])));
  return results;
}

const msOf = async (request: () => Promise<unknown>): Promise<number> => (await timed(request))[0];

const describeWaits = (waits: number[]): string =>
  `${inMs(percentile(waits, 0.5))} and ${inMs(percentile(waits, 1))} of ${formatCount(waits.length)}`;

async function logSizeMb(dataFolder: string): Promise<number> {
  const names = await readdir(join(dataFolder, "database/pglite/pg_wal")).catch(() => []);
  return sumOf(names, (name) => (/^[0-9A-F]{24}$/.test(name) ? LOG_FILE_MB : 0));
}

async function largestLog(dataFolder: string, during: Promise<unknown>): Promise<string> {
  const sizes = await sample(during, POLL_PAUSE_MS, () => logSizeMb(dataFolder));
  return `${formatCount(percentile(sizes, 1))} MB`;
}

async function measureBackup(dataFolder: string, file: string, { usual, largest }: (typeof CASES)[0]): Promise<void> {
  await copyBlankDatabase(dataFolder);
  await using server = await startServer({ dataFolder });
  const classroom = await Classroom.open(await setUpInstructor(server), SMALL);
  const students = await Promise.all(Array.from({ length: UPLOADING_STUDENTS }, () => classroom.join()));
  const filling = withDatabase({ dataFolder }, log, async (db) => {
    await addUploads(db, usual, USUAL_BYTES);
    await addUploads(db, largest, LARGEST_BYTES);
  });
  report("The write-ahead log at most, while it was filled", await largestLog(dataFolder, filling));

  async function reportWaits(when: string, during: Promise<unknown>): Promise<void> {
    const [reads, ...uploads] = await Promise.all([
      sample(during, POLL_PAUSE_MS, () => msOf(() => classroom.instructor.get(classroom.path))),
      ...students.map((student) =>
        sample(during, UPLOAD_PAUSE_MS, () =>
          msOf(() => student.post(`${classroom.path}/submissions`, formOf(clan(randomUUID())))),
        ),
      ),
    ]);
    report(`An upload ${when}: median and longest`, describeWaits(uploads.flat()));
    report(`A read ${when}: median and longest`, describeWaits(reads));
  }

  await reportWaits("before", sleep(BASELINE_MS));
  const saving = timeCommand(["backup", file, "--data", dataFolder]);
  const [logSize] = await Promise.all([largestLog(dataFolder, saving), reportWaits("during a backup", saving)]);
  report("The write-ahead log at most, during a backup", logSize);
  const { size } = await stat(file);
  report("`backup`", inSeconds((await saving).ms), `${formatCount(Math.ceil(size / MEGABYTE))} MB`);
}

async function measure(one: (typeof CASES)[0]): Promise<void> {
  await using folder = await temporaryFolder();
  const [copy, file] = [join(folder.path, "copy"), join(folder.path, "backup")];
  await measureBackup(join(folder.path, "data"), file, one);

  const restoring = timeCommand(["restore", file, "--data", copy]);
  report("The write-ahead log at most, during a restore", await largestLog(copy, restoring));
  report("`restore`, into a new folder", inSeconds((await restoring).ms));
  const restored = await withDatabase({ dataFolder: copy }, log, (db) =>
    db.upload.count({ where: { submission: { fileName: "clan.zip" } } }),
  );
  if (restored !== one.usual + one.largest) throw new Error(`Only ${restored} uploads were restored.`);
}

export const backup = (): Promise<void> => tabulate("Backups", CASES, ({ heading }) => heading, measure);
