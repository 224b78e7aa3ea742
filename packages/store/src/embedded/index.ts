import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { messageOf } from "@clanmelee/messages";
import type { ClientConfig } from "pg";
import type { Logger } from "pino";
import { repeat } from "../repeat.ts";
import { openGateway } from "./gateway.ts";
import { isLocked, lockFolder } from "./lock.ts";
import { SharedSession } from "./shared-session.ts";

const PORT = 5432;
const SOCKET_NAME = `.s.PGSQL.${PORT}`;
/** The limit on macOS. Linux allows 107. */
const MAX_SOCKET_PATH_BYTES = 103;
const DATABASE = "database/pglite";
/** Names the socket's folder while the database is open. */
const SOCKET_FOLDER_FILE = "database/socket-folder";
const OWNER_ONLY = 0o700;
const TIDY_EVERY_MS = 10 * 60_000;

export interface EmbeddedDatabase extends AsyncDisposable {
  connection: ClientConfig;
}

const fitsSocket = (folder: string): boolean => Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
/** Without `ssl`, a PGSSLMODE that is meant for another server would apply. */
const connectionTo = (host: string): ClientConfig => ({ host, port: PORT, user: "postgres", ssl: false });

async function makeSocketFolder(dataFolder: string): Promise<string> {
  const besideData = join(dataFolder, "socket");
  if (!fitsSocket(besideData)) {
    const prefix = join(tmpdir(), "clanmelee-");
    return mkdtemp(fitsSocket(`${prefix}XXXXXX`) ? prefix : "/tmp/clanmelee-");
  }
  await remove(besideData);
  await mkdir(besideData, OWNER_ONLY);
  return besideData;
}

export async function openEmbeddedDatabase(dataFolder: string, log: Logger): Promise<EmbeddedDatabase> {
  if (process.platform === "win32") {
    throw new Error("The embedded database does not run on Windows. Use WSL, or set DATABASE_URL and REDIS_URL.");
  }
  const folder = resolve(dataFolder);
  await mkdir(folder, { recursive: true, mode: OWNER_ONLY }).catch((error: unknown) => {
    throw new Error(`Cannot keep data in ${folder} (${messageOf(error)}). Choose another folder with --data.`);
  });

  await using opening = new AsyncDisposableStack();
  opening.use(lockFolder(folder));
  await remove(join(folder, SOCKET_FOLDER_FILE));
  // The data folder may have been made by someone else, and be open to others.
  await mkdir(join(folder, "database"), { recursive: true, mode: OWNER_ONLY });
  const session = opening.use(await SharedSession.open(join(folder, DATABASE), log));
  const socketFolder = opening.adopt(await makeSocketFolder(folder), remove);
  opening.use(await openGateway(session, join(socketFolder, SOCKET_NAME), log));
  await writeFile(opening.adopt(join(folder, SOCKET_FOLDER_FILE), remove), socketFolder);
  opening.use(repeat("Tidying the database", TIDY_EVERY_MS, () => session.tidy(), log));

  const opened = opening.move();
  return { connection: connectionTo(socketFolder), [Symbol.asyncDispose]: () => opened.disposeAsync() };
}

/** A database that exists already: through the process that has it open, or else opened here. */
export async function joinEmbeddedDatabase(folder: string, log: Logger): Promise<EmbeddedDatabase> {
  if (!existsSync(join(folder, DATABASE))) {
    throw new Error(`There is no database in ${folder} that this user may read. Name the server's folder with --data.`);
  }
  if (isLocked(folder)) {
    const socketFolder = await readFile(join(folder, SOCKET_FOLDER_FILE), "utf8").catch(() => {
      throw new Error(`Another clanmelee is starting or stopping in ${folder}. Try again in a moment.`);
    });
    return { connection: connectionTo(socketFolder), [Symbol.asyncDispose]: () => Promise.resolve() };
  }
  if ((await stat(join(folder, DATABASE))).uid !== process.getuid?.()) {
    throw new Error(`Run this as the owner of ${folder}, or it would leave files there that the server cannot use.`);
  }
  return openEmbeddedDatabase(folder, log);
}
