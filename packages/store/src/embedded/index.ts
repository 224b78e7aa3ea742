import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { ClientConfig } from "pg";
import type { Logger } from "pino";
import { messageOf } from "../errors.ts";
import { repeat } from "../repeat.ts";
import { openDurablePglite } from "./durable-pglite.ts";
import { openGateway } from "./gateway.ts";
import { lockFolder } from "./lock.ts";
import { SharedSession } from "./shared-session.ts";

const PORT = 5432;
const SOCKET_NAME = `.s.PGSQL.${PORT}`;
/** The limit on macOS. Linux allows 107. */
const MAX_SOCKET_PATH_BYTES = 103;
const OWNER_ONLY = 0o700;
const TIDY_EVERY_MS = 10 * 60_000;

export interface EmbeddedDatabase extends AsyncDisposable {
  connection: ClientConfig;
}

const fitsSocket = (folder: string): boolean => Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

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
  const folder = resolve(dataFolder);
  await mkdir(folder, { recursive: true, mode: OWNER_ONLY }).catch((error: unknown) => {
    throw new Error(`Cannot keep data in ${folder} (${messageOf(error)}). Choose another folder with --data.`);
  });

  await using opening = new AsyncDisposableStack();
  opening.use(lockFolder(folder));
  // The data folder may have been made by someone else, and be open to others.
  await mkdir(join(folder, "database"), { recursive: true, mode: OWNER_ONLY });
  const session = new SharedSession(opening.use(await openDurablePglite(join(folder, "database", "pglite"))));
  const socketFolder = opening.adopt(await makeSocketFolder(folder), remove);
  opening.use(await openGateway(session, join(socketFolder, SOCKET_NAME), log));
  opening.use(repeat("Tidying the database", TIDY_EVERY_MS, () => session.tidy(), log));

  const opened = opening.move();
  return {
    // Without `ssl`, a PGSSLMODE that is meant for another server would apply.
    connection: { host: socketFolder, port: PORT, user: "postgres", ssl: false },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
