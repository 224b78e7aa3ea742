import { join } from "node:path";
import { openStore } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import { expect, test } from "vitest";
import { freshLocation, temporaryFolder } from "./index.ts";
import { log } from "./support/platform.ts";

test("a backup of PostgreSQL under writes is of one moment, and restores into the embedded database", async () => {
  await using folder = await temporaryFolder();
  await using location = await freshLocation();
  await using live = await openStore(location, log);
  const { id: accountId } = await live.db.account.create({ data: { name: "Grace" } });
  // Courses are saved before enrolments, so without a snapshot an enrolment would lack its course.
  const write = () =>
    live.db.course.create({ data: { name: "Patterns", enrolments: { create: { accountId, role: "instructor" } } } });
  await write();

  const file = join(folder.path, "backup");
  const backup = backUp(location, file, log);
  while (!(await Promise.race([backup, write().then(() => undefined)])));

  const copy = { dataFolder: join(folder.path, "copy") };
  await restore(copy, file, log);
  await using restored = await openStore(copy, log);
  const courses = await restored.db.course.count();
  expect(await restored.db.enrolment.count()).toBe(courses);
  expect(courses).toBeGreaterThan(0);
  expect(courses).toBeLessThan(await live.db.course.count());
});
