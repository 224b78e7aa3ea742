import { MEGABYTE } from "@clanmelee/engine";
import type { PGlite } from "@electric-sql/pglite";

const FILE_BYTES = 16 * MEGABYTE;
/** What a checkpoint leaves, to be written over. */
const KEPT_FILES = 4;
const KEPT_SIZE = `${(KEPT_FILES * FILE_BYTES) / MEGABYTE}MB`;

export const LOG_PARAMS = ["-c", `min_wal_size=${KEPT_SIZE}`, "-c", `max_wal_size=${KEPT_SIZE}`];

export const isLogFile = (path: string): boolean => /(^|\/)pg_wal\/[0-9A-F]{24}$/.test(path);

/** A checkpoint never removes the files that an earlier one has put ahead for reuse, however many they are. */
export async function removeSpareLogFiles(database: PGlite): Promise<void> {
  const { rows } = await database.query<{ path: string }>(
    `SELECT current_setting('data_directory') || '/pg_wal/' || name AS path FROM pg_ls_waldir()
     WHERE name >= pg_walfile_name(pg_current_wal_insert_lsn()) ORDER BY name OFFSET ${KEPT_FILES}`,
  );
  for (const { path } of rows) if (isLogFile(path)) database.Module.FS.unlink(path);
}
