import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Upload } from "@clanmelee/runner";
import { afterAll, expect, test } from "vitest";
import { withClient } from "../../packages/store/src/database.ts";
import { MIGRATIONS } from "../../packages/store/src/migrate.ts";
import { locateDatabase } from "../../packages/store/src/locate-database.ts";
import { scratchFolder, writePackage } from "../support/clans.ts";
import { run } from "../support/processes.ts";
import { Caller, Classroom, setUpInstructor } from "./index.ts";
import { clan, leaky, SMALL } from "./support/clans.ts";
import { log, openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const instructor = await setUpInstructor(platform);
afterAll(() => platform.close());

const saved = (fileName: string, upload: Upload) => ({ ...upload, fileName });
const WARNING = expect.objectContaining({ kind: "no-name", severity: "warning" });

async function seenInPublic(classroom: Classroom, id: string) {
  const { token } = await instructor.call("PUT", `${classroom.path}/public-link`);
  const paths = ["leaderboard", `evaluations/${id}`, `evaluations/${id}/rounds/1`];
  return JSON.stringify(
    await Promise.all(paths.map((path) => new Caller(platform.url).get(`/public/${token}/${path}`))),
  );
}

test("a clan with a blank name gets a neutral one and a warning, and plays as on the command line", async () => {
  await using _worker = await platform.startWorker();
  const classroom = await Classroom.open(instructor, SMALL);
  const uploads = [
    saved("ada-s1001.ts", clan(" ")),
    saved("b.ts", clan("Bees", { size: 25 })),
    saved("c.ts", clan("Cats", { size: 30 })),
  ];
  const [{ submission }] = await classroom.enrol(uploads);
  expect(submission).toMatchObject({ botName: "Unnamed", report: { problems: expect.arrayContaining([WARNING]) } });
  const played = await classroom.evaluate({ seed: "s" });
  expect(await seenInPublic(classroom, played.id)).not.toContain("s1001");

  const folder = writePackage(
    Object.fromEntries(uploads.map(({ fileName, bytes }) => [fileName.toUpperCase().replace("TS", "ts"), bytes])),
  );
  const files = ["ADA-S1001.ts", "B.ts", "C.ts"].map((file) => join(folder, file));
  const { stdout } = await run([
    "evaluate",
    ...files,
    "--seed",
    "s",
    "--hit-points",
    "100,1000",
    "--repeat",
    "2",
    "--json",
  ]);
  expect(JSON.parse(stdout.replaceAll("ADA-S1001", "Unnamed")).rounds).toEqual(played.rounds);
});

test("the upgrade takes files' names out of stored results, which still verify", async () => {
  // This names a clan as the first release did.
  await using _worker = await platform.startWorker({
    async checkUpload(game, settings, upload, options) {
      const checked = await platform.runner.checkUpload(game, settings, upload, options);
      const { isNameless, ...entrant } = checked.entrant!;
      if (!isNameless) return checked;
      const report = {
        ...checked.report,
        problems: upload.fileName.startsWith("Ada") ? [] : checked.report.problems.slice(0, -1),
      };
      return { ...checked, report, entrant: { ...entrant, name: upload.fileName.slice(0, -3) } };
    },
  });
  const classroom = await Classroom.open(instructor, SMALL);
  const enrolled = await classroom.enrol([
    saved("Ada O'Neil s1001.ts", clan("")),
    saved("zoë-s1002.ts", leaky("")),
    saved("Fées.ts", clan("", { size: 21 })),
    saved("Fées.ts", clan("Fées", { size: 22 })),
    saved("Ants.ts", clan("Ants", { size: 23 })),
    saved("张三.ts", clan("", { size: 26, extra: `console.log("战士");` })),
    saved("战士🐜.ts", clan("战士🐜", { size: 27 })),
    saved("clan.ts", clan("Unnamed", { size: 24 })),
  ]);
  const before = await classroom.evaluate({ seed: "s" });
  expect(await seenInPublic(classroom, before.id)).toContain("s1001");

  const sql = await readFile(join(MIGRATIONS, "20270105182300000_neutral-names.sql"), "utf8");
  await using database = await locateDatabase(platform.location, log);
  await withClient(database.connection, (client) => client.query(sql));

  const submissions = await Promise.all(
    enrolled.map(({ submission }) => instructor.get(`/submissions/${submission.id}`)),
  );
  expect(submissions.map(({ botName }) => botName)).toEqual([
    "Unnamed",
    "Unnamed",
    "Unnamed",
    "Fées",
    "Ants",
    "Unnamed",
    "战士🐜",
    "Unnamed",
  ]);
  expect(submissions[0].report.problems).toEqual([WARNING]);
  expect(submissions[1].report.problems).toEqual([WARNING, ...enrolled[1]!.submission.report!.problems]);
  await expect.poll(() => seenInPublic(classroom, before.id)).not.toMatch(/s100\d/);
  const after = await instructor.get(`/evaluations/${before.id}`);
  expect(after.standings).toEqual(before.standings.map((row) => ({ ...row, name: expect.any(String) })));

  const file = join(scratchFolder(), "export.json");
  await writeFile(file, JSON.stringify(await instructor.get(`/evaluations/${before.id}/export`)));
  expect(await run(["verify", file])).toMatchObject({ status: 0 });
});

test("a name that a wrong encoding has garbled is not shown, and the report names the encoding", async () => {
  await using _worker = await platform.startWorker();
  const { fileName, bytes } = clan("Équipe des Fées déchaînées");
  const classroom = await Classroom.open(instructor, SMALL);
  const [{ submission }] = await classroom.enrol([{ fileName, bytes: Buffer.from(String(bytes), "latin1") }]);
  expect(submission.botName).toBe("Unnamed");
  expect(submission.report!.problems).toContainEqual(
    expect.objectContaining({ severity: "warning", message: expect.stringMatching(/Windows-1252.*UTF-8/s) }),
  );
});
