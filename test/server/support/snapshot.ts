import type { Database } from "@clanmelee/store";

const forEachTable = (db: Database, statements: string) =>
  db.$executeRawUnsafe(`DO $$ DECLARE name text; BEGIN
    -- Turns foreign keys off, so that the order of the tables does not matter.
    SET LOCAL session_replication_role = replica;
    FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename ~ '^[A-Z]' LOOP
      EXECUTE format('${statements}', name);
    END LOOP;
  END $$`);

/** Copies all that the application has stored. The function that it gives puts the copy back. */
export async function takeSnapshot(db: Database): Promise<() => Promise<unknown>> {
  await db.$executeRawUnsafe("CREATE SCHEMA IF NOT EXISTS snapshot");
  await forEachTable(db, "DROP TABLE IF EXISTS snapshot.%1$I; CREATE TABLE snapshot.%1$I AS TABLE public.%1$I");
  return () => forEachTable(db, "DELETE FROM public.%1$I; INSERT INTO public.%1$I TABLE snapshot.%1$I");
}
