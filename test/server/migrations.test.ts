import { readFile } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { replayMigrations, SCHEMA, sqlToReach } from "../../scripts/schema-diff.ts";

const database = await replayMigrations();
const schema = await readFile(SCHEMA, "utf8");
afterAll(() => database.close());

test("the migrations lead to the schema; if not, run `npm run migration <name>`", async () => {
  expect(await sqlToReach(schema, database)).toBeNull();
});

test("a change to the schema is noticed", async () => {
  const changed = schema.replace("model Course {", "model Course {\n  room String?");
  expect(await sqlToReach(changed, database)).toMatch(/ALTER TABLE "Course" ADD COLUMN +"room" TEXT/);
});
