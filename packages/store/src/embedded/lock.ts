import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

const SQLITE_BUSY = 5;

/** Two processes on one PGlite folder lose data silently. SQLite's lock is the system's, so a crash releases it. */
function tryLock(folder: string): Disposable | undefined {
  const lock = new DatabaseSync(join(folder, "lock"));
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    return undefined;
  }
}

export function lockFolder(folder: string): Disposable {
  const lock = tryLock(folder);
  if (!lock) throw new Error(`Another clanmelee is using ${folder}. Stop it, or choose another folder with --data.`);
  return lock;
}

export function isLocked(folder: string): boolean {
  using lock = tryLock(folder);
  return !lock;
}
