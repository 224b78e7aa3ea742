import { randomUUID } from "node:crypto";
import { copyFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { readRubric } from "@clanmelee/grading";
import { openStore, type Database, type StoreLocation } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import { afterAll, describe, expect, test } from "vitest";
import { changeWeights } from "../../apps/api/src/grades/change.ts";
import { readGrades } from "../../apps/api/src/grades/read.ts";
import { weightsOf } from "../../apps/api/src/grades/weights.ts";
import { viewSubmission } from "../../apps/api/src/submissions/views.ts";
import { withClient } from "../../packages/store/src/database.ts";
import { migrate, MIGRATIONS } from "../../packages/store/src/migrate.ts";
import { locateDatabase } from "../../packages/store/src/locate-database.ts";
import { freshLocation, temporaryFolder } from "./index.ts";
import { log } from "./support/platform.ts";

// A course as version 0.1 stored it, with the same seven students in each tournament.
const rows: [table: string, row: object][] = [];
const add = <Row extends object>(table: string, row: Row): Row => (rows.push([table, row]), row);
const at = (day: number) => new Date(Date.UTC(2020, 0, day, 12));
/** PostgreSQL's JSON functions refuse the first two, and the rest looks like an escape or a field. */
const AWKWARD = '\0\ud800\\u0041\\"kind":"cheat"\\';

const courseId = add("Course", { id: randomUUID(), name: "Patterns" }).id;
add("Installation", { id: 1, queuePrefix: randomUUID() });
const students = ["1 clean", "2 faulty", "3 untyped", "4 unloadable", "5 stub", "6 mixed", "7 late"].map((name) => {
  const { id } = add("User", { id: randomUUID(), name, passwordHash: "" });
  add("Membership", { courseId, userId: id, role: "student" });
  return id;
});

function addSubmission(tournamentId: string, student: number, points: number[], changes: object = {}) {
  const parts = points.map((earned) => ({ title: "a part", points: earned, outOf: 5 }));
  const problems = points[0] === 0 ? [{ kind: "type", severity: "error", message: AWKWARD }] : [];
  const mark = { points: points.reduce((a, b) => a + b), outOf: 20, parts };
  const id = randomUUID();
  return add("Submission", {
    id,
    tournamentId,
    ownerId: students[student],
    version: 1,
    fileName: "clan.ts",
    size: 1,
    sha256: id,
    status: "accepted",
    botName: `Clan ${student}`,
    sourceHash: id,
    createdAt: at(1),
    reportJson: JSON.stringify({ ok: false, problems, mark, kinds: [], output: AWKWARD }),
    ...changes,
  }).id;
}

/** `entries` has each submission with its fault in each of three rounds. */
function addEvaluation(fields: object, entries: [string, (string | null)[]][]) {
  const names = entries.map((_, position) => `Clan ${position}`);
  const standingsJson = JSON.stringify(
    names.map((name) => ({ name, rank: 1, wins: 0, bonus: 0, meanPlace: 1, winsByTier: {} })),
  );
  const { id: evaluationId } = add("Evaluation", {
    id: randomUUID(),
    seed: "",
    settingsJson: "{}",
    rulesVersion: 1,
    roundCount: 3,
    planJson: "[]",
    status: "done",
    standingsJson,
    ...fields,
  });
  entries.forEach(([submissionId], position) =>
    add("Entry", { evaluationId, position, submissionId, name: names[position] }),
  );
  for (const round of [1, 2, 3]) {
    const faults = entries.flatMap(([, kinds], entrant) =>
      kinds[round - 1] ? [{ message: AWKWARD, entrant, kind: kinds[round - 1], turn: 1 }] : [],
    );
    const summaryJson = JSON.stringify({ round, tier: "100", winner: null, places: [], facts: {}, faults });
    add("Round", { evaluationId, round, summaryJson, detailsJson: "null", logsJson: "[]" });
  }
}

function addTournament(game: string, weights: number[] | null, hasFinal = true) {
  const [compiles, doesNotCrash, providesMembers, doesNotCheat] = weights ?? [];
  const all = { compiles, doesNotCrash, providesMembers, doesNotCheat, design: 30, style: 20, tests: 20, git: 0 };
  const { id: tournamentId } = add("Tournament", {
    id: randomUUID(),
    courseId,
    name: game,
    game,
    settingsJson: "{}",
    finalSeed: "",
    weightsJson: weights && JSON.stringify(all),
    closedAt: hasFinal ? at(2) : null,
  });
  const [clean, faulty, untyped, unloadable] = [5, 5, 0, 5].map((typed, student) =>
    addSubmission(tournamentId, student, [typed, 5, 5, 5]),
  );
  const stub = addSubmission(tournamentId, 4, [5, 5, 0, 5], { status: "rejected" });
  addSubmission(tournamentId, 5, [5, 4.17, 4.17, 1.67], { status: "rejected" });
  const late = addSubmission(tournamentId, 6, [5, 5, 5, 5], { late: hasFinal });
  if (hasFinal) {
    addEvaluation({ tournamentId, kind: "final" }, [
      [clean, []],
      [faulty, ["timeout", "invalid", "cheat"]],
      [untyped, ["crash", "memory", "compile"]],
      [unloadable, ["compile", "compile", "compile"]],
    ]);
    addEvaluation({ tournamentId, kind: "late", lateSubmissionId: late }, [
      [clean, ["crash"]],
      [late, [null, "cheat"]],
    ]);
  }
  return { tournamentId, clean, stub };
}

const plain = addTournament("melee", null);
const weighted = addTournament("pokemon", [2.5, 10, 0.33, 7]);
const weightless = addTournament("melee", [20, 0, 0, 0]);
const unplayed = addTournament("melee", [2, 10, 1, 7], false);

// Design and the comment were given before version 2 arrived, and style after it.
addSubmission(unplayed.tournamentId, 0, [5, 5, 5, 5], { version: 2, createdAt: at(10) });
const marked = { tournamentId: unplayed.tournamentId, studentId: students[0] };
add("Marks", { ...marked, design: 10, style: 12, comment: "Fine" });
for (const [day, summary] of [
  [5, 'Changed the design mark from none to 10. Changed the style mark from none to 11. Commented: "Fine"'],
  [15, "Changed the style mark from 11 to 12."],
] as const) {
  add("AuditEntry", { ...marked, courseId, action: "marks.changed", summary, createdAt: at(day) });
}

const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());

async function writeOldDatabase(location: StoreLocation) {
  await using folder = await temporaryFolder();
  const first = (await readdir(MIGRATIONS)).sort()[0];
  await copyFile(join(MIGRATIONS, first), join(folder.path, first));
  await using database = await locateDatabase(location, log, { create: true });
  await withClient(database.connection, async (client) => {
    await migrate(client, folder.path);
    for (const [table, row] of rows) {
      const columns = Object.keys(row).map((column) => `"${column}"`);
      const values = columns.map((_, index) => `$${index + 1}`);
      await client.query(`INSERT INTO "${table}" (${columns.join()}) VALUES (${values.join()})`, Object.values(row));
    }
  });
}

const [original, copy] = [await freshLocation("without tables"), await freshLocation("without tables")];
for (const location of [original, copy]) cleanUp.use(location);
const backup = join(cleanUp.use(await temporaryFolder()).path, "backup");
await writeOldDatabase(original);
await backUp(original, backup, log);
await restore(copy, backup, log);
const databases: [string, Database][] = [
  ["an upgraded database", cleanUp.use(await openStore(original, log)).db],
  ["a restored backup", cleanUp.use(await openStore(copy, log)).db],
];

describe.each(databases)("in %s of version 0.1", (_, db) => {
  const tournamentOf = ({ tournamentId }: typeof plain) =>
    db.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
  const gradesOf = async (one: typeof plain) => readGrades(db, await tournamentOf(one));
  const marksOf = async (one: typeof plain) => (await gradesOf(one)).map(({ correctness }) => correctness.points);

  test("finished finals and late runs keep their marks, part by part", async () => {
    expect(await marksOf(plain)).toEqual([20, 14.99, 11.67, 0, 15, 15.01, 18.33]);
    expect(await marksOf(weighted)).toEqual([19.83, 14.06, 10.66, 0, 19.5, 13.46, 17.5]);
    expect(await marksOf(weightless)).toEqual([20, 20, 0, 0, 20, 20, 20]);
    expect((await gradesOf(weighted))[1].evidence.parts).toEqual([
      { title: "compiles", points: 2.5, outOf: 2.5 },
      { title: "does not crash", points: 6.67, outOf: 10 },
      { title: "gives valid answers", points: 0.22, outOf: 0.33 },
      { title: "keeps the rules", points: 4.67, outOf: 7 },
    ]);
    expect((await gradesOf(plain))[1].evidence.parts[2].title).toBe("provides members");
  });

  test("the three weights of play become one, which can still be changed", async () => {
    const weights = { compiles: 2.5, playsWithoutFault: 17.33, design: 30, style: 20, tests: 20, git: 0 };
    expect(weightsOf(await readRubric(db, weighted.tournamentId))).toEqual(weights);
    const weigh = ({ tournamentId }: typeof plain, playsWithoutFault: number) =>
      changeWeights(db, { tournamentId, actorId: students[0] }, { playsWithoutFault });
    const before = await marksOf(weighted);
    await weigh(weighted, 0);
    expect(await marksOf(weighted)).toEqual([2.5, 2.5, 0, 0, 2.5, 2.5, 2.5]);
    await weigh(weighted, 17.33);
    expect(await marksOf(weighted)).toEqual(before);
    // Thirds of 10 do not add up if each is rounded.
    await weigh(weightless, 10);
    expect((await marksOf(weightless)).slice(0, 2)).toEqual([30, 26.67]);
  });

  test("where no final counts, an old report is graded by today's rule, and says so", async () => {
    expect((await marksOf(unplayed)).slice(4, 6)).toEqual([2, 2]);
    expect(await viewSubmission(db, unplayed.stub)).toMatchObject({
      report: { mark: { points: 15 }, output: AWKWARD },
      notice: expect.stringContaining("Its likely mark is 5 of 20, not the 15 in its report."),
    });
    expect((await viewSubmission(db, plain.stub)).notice).toBeNull();
  });

  test("marks that were entered for an older version are flagged", async () => {
    const submission = { id: unplayed.clean, version: 1, versionLabel: "1" };
    expect((await gradesOf(unplayed))[0].outdated).toEqual(["design", "comment"].map((part) => ({ part, submission })));
  });
});
