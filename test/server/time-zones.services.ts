import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { openStore, type Servers } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import { describe, expect, test, vi } from "vitest";
import { temporaryFolder } from "./index.ts";
import {
  behindPgBouncer,
  hostedDatabase,
  installFirstRelease,
  query,
  withParameters,
} from "./support/hosted-database.ts";
import { log } from "./support/platform.ts";

vi.stubEnv("TZ", "Pacific/Chatham");

const inZone = (zone: string) => hostedDatabase([`ALTER DATABASE $name SET TimeZone = '${zone}'`]);

/** Winter, summer, and the hours that Chicago's clocks skip and repeat. */
const TIMES = [
  "2027-01-02T23:59:00.000Z",
  "2027-07-01T23:59:59.999Z",
  "2027-03-14T02:30:00.000Z",
  "2027-11-07T01:30:00.000Z",
];

/** Times that Prisma writes are those that PostgreSQL stores, and those that Prisma reads. */
async function expectTrueTimes(location: Servers) {
  await using store = await openStore(location, log);
  // At once, so that each has a connection of its own.
  const users = await Promise.all(
    TIMES.map((createdAt) => store.db.account.create({ data: { name: createdAt, createdAt } })),
  );
  expect(users.map(({ createdAt }) => createdAt.toJSON())).toEqual(TIMES);
  for (const time of TIMES) {
    // Another client, which leaves PgBouncer's connection in the database's own zone.
    expect(await query(location, `SELECT name FROM "Account" WHERE "createdAt" = $1`, [time])).toEqual([
      { name: time },
    ]);
    expect(await store.db.account.findMany({ where: { createdAt: time } })).toMatchObject([
      { name: time, createdAt: new Date(time) },
    ]);
  }
}

describe("times are right", () => {
  test.for([
    "ALTER DATABASE $name SET TimeZone = 'America/Chicago'",
    "ALTER ROLE $name SET TimeZone = 'Asia/Kathmandu'",
    "ALTER DATABASE $name SET DateStyle = 'SQL, DMY'",
  ])("after %s", async (statement) => {
    await using location = await hostedDatabase([statement]);
    await expectTrueTimes(location);
  });

  test("with a zone in the URL", async () => {
    await using location = await hostedDatabase();
    await expectTrueTimes(withParameters(location, "options=-cTimeZone%3DAsia/Tokyo"));
  });

  test("behind PgBouncer, whose other clients keep their settings", async () => {
    await using location = await inZone("America/Chicago");
    await query(location, `ALTER DATABASE ${location.name} SET DateStyle = 'German'`);
    await using pooled = await behindPgBouncer(location, ["default_pool_size = 2"]);
    await expectTrueTimes(pooled);
    expect(await query(pooled, "SHOW TimeZone")).toEqual([{ TimeZone: "America/Chicago" }]);
  });
});

describe("the first release's times stay as its pages showed them", () => {
  /** Chicago has no 02:30 on that day, so there the pages showed 03:30. */
  const SHOWN_IN_CHICAGO = TIMES.with(2, "2027-03-14T03:30:00.000Z");
  const PARENTS = ["User", "Course", "Tournament"];
  const MOVED: Record<string, string> = {
    User: `SELECT "createdAt" AS time FROM "Account"`,
    Extension: `SELECT "extendedUntil" AS time FROM "Participant"`,
  };

  /** Fills every time of every table as that release did, with no zone. Returns a query for what is then stored. */
  async function fill(location: Servers): Promise<string> {
    await installFirstRelease(location);
    const times = await query(
      location,
      `SELECT table_name AS table, column_name AS column FROM information_schema.columns
       WHERE table_schema = 'public' AND udt_name = 'timestamptz'`,
    );
    for (const [index, time] of TIMES.entries()) {
      const id = randomUUID();
      const each = (columns: string, value: unknown) => columns.split(" ").map((column) => [column, value]);
      const row = Object.fromEntries([
        ...each(
          "id userId courseId tournamentId studentId ownerId issuerId hash passwordHash key name seed finalSeed",
          id,
        ),
        ...each("game board recording action summary fileName sha256", "melee"),
        ...each("count number rulesVersion score milliseconds version precedence size checkLap", 1),
        ...each("roundCount jobs memoryMb luckSeedsLeft", 1),
        ...each("mayCreateCourses lateWorkDue late byStaff", false),
        ...each("settingsJson durationsJson planJson", "[]"),
        ...times.map(({ column }) => [column, time.replace("Z", "")]),
      ]);
      const own: Record<string, object> = {
        AuditEntry: { id: index },
        Submission: { status: "rejected" },
        Evaluation: { kind: "practice", status: "cancelled" },
      };
      const inserts = Array.from(new Set([...PARENTS, ...times.map(({ table }) => table)]), (table) => {
        const json = JSON.stringify({ ...row, ...own[table] });
        return `INSERT INTO "${table}" SELECT * FROM json_populate_record(NULL::"${table}", '${json}')`;
      });
      await query(location, inserts.join(";"));
    }
    return times
      .filter(({ table }) => table !== "GuessCount")
      .map(({ table, column }) => MOVED[table] ?? `SELECT "${column}" AS time FROM "${table}"`)
      .join(" UNION ");
  }

  async function expectShown(location: Servers, everyTime: string, expected: string[]) {
    await using store = await openStore(location, log);
    const rows = await store.db.$queryRawUnsafe<{ time: Date }[]>(everyTime);
    expect(rows.map(({ time }) => time.toJSON()).toSorted()).toEqual(expected.toSorted());
  }

  test("after an upgrade in Chicago, and after the next start", async () => {
    await using location = await inZone("America/Chicago");
    const everyTime = await fill(location);
    await expectShown(location, everyTime, SHOWN_IN_CHICAGO);
    await expectShown(location, everyTime, SHOWN_IN_CHICAGO);
  });

  test("after an upgrade behind a PgBouncer whose connection was last used on UTC", async () => {
    await using location = await inZone("America/Chicago");
    const everyTime = await fill(location);
    await using pooled = await behindPgBouncer(location, ["default_pool_size = 1"]);
    await query(pooled, "SET TimeZone = 'UTC'");
    await expectShown(pooled, everyTime, SHOWN_IN_CHICAGO);
  });

  test.for([
    { from: "UTC", to: "America/Chicago", expected: TIMES },
    { from: "America/Chicago", to: "UTC", expected: SHOWN_IN_CHICAGO },
    { from: "America/Chicago", to: "Asia/Kolkata", expected: SHOWN_IN_CHICAGO },
  ])("after its backup moves from $from to $to, and back once it is migrated", async ({ from, to, expected }) => {
    await using folder = await temporaryFolder();
    const move = async (source: Servers, target: Servers) => {
      const file = join(folder.path, randomUUID());
      await backUp(source, file, log);
      await restore(target, file, log);
      await expectShown(target, everyTime, expected);
    };
    await using first = await inZone(from);
    await using second = await inZone(to);
    await using third = await inZone(from);
    const everyTime = await fill(first);
    await move(first, second);
    await move(second, third);
  });
});
