import { existsSync } from "node:fs";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { StoreLocation } from "@clanmelee/store";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { verifyBackup } from "../../packages/store/src/backup/format.ts";
import { damaged } from "../support/damage.ts";
import {
  Caller,
  Classroom,
  copyBlankDatabase,
  envOf,
  freshLocation,
  run,
  setUpInstructor,
  startServer,
  temporaryFolder,
} from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";

const folder = await temporaryFolder();
afterAll(() => folder[Symbol.asyncDispose]());
const at = (name: string) => join(folder.path, name);

const runAt = (location: StoreLocation, ...args: string[]) =>
  "dataFolder" in location ? run([...args, "--data", location.dataFolder]) : run(args, envOf(location));
const done = { status: 0, stderr: "" };
const refusal = (text: string) => ({ status: 2, stderr: expect.stringContaining(text) });

// With `npm run test:services` the course moves from the embedded database to PostgreSQL.
const original = { dataFolder: at("a folder whose name is too long for a socket ".repeat(3)) };
let course: Awaited<ReturnType<typeof holdCourse>>;

/** Makes the backup while the server runs. */
async function holdCourse() {
  await copyBlankDatabase(original.dataFolder);
  await using server = await startServer(original);
  const classroom = await Classroom.open(await setUpInstructor(server), SMALL);
  const [{ student }] = await classroom.enrol([leaky("Leaky \u2028"), clan("Steady")]);
  const evaluation = await classroom.evaluate();
  expect(await runAt(original, "backup", at("first"))).toMatchObject(done);
  return { classroom, student, evaluation };
}
beforeAll(async () => void (course = await holdCourse()));

test("a restored course carries on", async () => {
  expect((await stat(at("first"))).mode & 0o777).toBe(0o600);
  await using moved = await freshLocation("without tables");
  expect(await runAt(moved, "restore", at("first"))).toMatchObject(done);
  expect(await runAt(moved, "restore", at("first"))).toMatchObject(refusal("not empty, so nothing was changed"));

  await using server = await startServer(moved);
  const instructor = new Caller(server.url, course.classroom.instructor.token);
  expect(await instructor.get(`/evaluations/${course.evaluation.id}`)).toEqual(course.evaluation);
  // Which upload is entered rests on a sequence.
  const next = await course.classroom.submit(new Caller(server.url, course.student.token), clan("Next"));
  expect(next).toMatchObject({ version: 2, entered: true });
});

test.each<[string, (bytes: Buffer) => Buffer, string]>([
  ["cut short", (bytes) => bytes.subarray(0, -5), "is damaged"],
  // Elsewhere the bytes depend on random ids, and a flip may unpack to the same content.
  ["with a flipped bit in its checksum", (bytes) => Buffer.from(bytes.with(-8, bytes.at(-8)! ^ 1)), "is damaged"],
  ["without its end", (bytes) => gzipSync(gunzipSync(bytes).toString().replace(/.*\n$/, "")), "is damaged"],
  ["of another kind", () => gzipSync("hello"), "is no backup"],
  [
    "of a newer version",
    (bytes) => gzipSync(gunzipSync(bytes).toString().replace('"migrations":[', '$&"9_future",')),
    "A newer clanmelee made this backup",
  ],
])("a backup %s is refused, and nothing is made", async (name, spoil, message) => {
  await writeFile(at(name), spoil(await readFile(at("first"))));
  expect(await runAt({ dataFolder: at("untouched") }, "restore", at(name))).toMatchObject(refusal(message));
  expect(existsSync(at("untouched"))).toBe(false);
});

test("no damage to a backup's content goes unnoticed", async () => {
  const whole = await readFile(at("first"));
  await fc.assert(
    fc.asyncProperty(damaged(whole), async (bytes) => {
      await writeFile(at("damaged"), bytes);
      await verifyBackup(at("damaged")).then(
        () => expect(gunzipSync(bytes).equals(gunzipSync(whole))).toBe(true),
        (error) => expect(error.message).toContain("is damaged"),
      );
    }),
  );
});

test("a backup overwrites no file, invents no database, and leaves nothing when it fails", async () => {
  const before = await readdir(folder.path);
  expect(await runAt(original, "backup", at("first"))).toMatchObject(refusal("exists already"));
  expect(await runAt({ dataFolder: at("typo") }, "backup", at("third"))).toMatchObject(refusal("There is no database"));
  expect(await readdir(folder.path)).toEqual(before);
});
