import type { Database } from "@clanmelee/store";

/** Copies all that the application has stored. The function that it gives puts the copy back. */
export async function takeSnapshot(db: Database): Promise<() => Promise<unknown>> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public' AND tablename ~ '^[A-Z]'`;
  const forEachTable = (statements: (name: string) => string) => tables.map(({ name }) => statements(name)).join("\n");
  await db.$executeRawUnsafe(`DO $$ BEGIN
    DROP SCHEMA IF EXISTS snapshot CASCADE;
    CREATE SCHEMA snapshot;
    ${forEachTable((name) => `CREATE TABLE snapshot.${name} AS TABLE public.${name};`)}
  END $$`);
  // A procedure keeps its plans from one call to the next.
  await db.$executeRawUnsafe(`CREATE PROCEDURE snapshot.restore() LANGUAGE plpgsql AS $$ BEGIN
    -- Turns foreign keys off, so that the order of the tables does not matter.
    SET LOCAL session_replication_role = replica;
    ${forEachTable((name) => `DELETE FROM public.${name}; INSERT INTO public.${name} TABLE snapshot.${name};`)}
  END $$`);
  return () => db.$executeRaw`CALL snapshot.restore()`;
}
