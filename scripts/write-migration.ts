import { readFile, writeFile } from "node:fs/promises";
import { MIGRATIONS, replayMigrations, SCHEMA, sqlToReach } from "./schema-diff.ts";

const name = process.argv[2];
if (!name || !/^[a-z0-9-]+$/.test(name)) {
  console.error("Name the migration in lower case, with hyphens: npm run migration add-deadlines");
  process.exit(2);
}

await using database = await replayMigrations();
const sql = await sqlToReach(await readFile(SCHEMA, "utf8"), database);
if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const file = `${new Date().toISOString().replaceAll(/\D/g, "")}_${name}.sql`;
  await writeFile(new URL(file, MIGRATIONS), `${sql.trim()}\n`);
  console.log(`Wrote prisma/migrations/${file}. Read it before you commit it.`);
}
