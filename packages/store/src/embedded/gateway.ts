import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { Logger } from "pino";
import { DISK_FULL } from "../outage.ts";
import { DiskFullError, type SharedSession } from "./shared-session.ts";
import { isSnapshotName } from "./snapshot-schema.ts";
import {
  applicationNameOf,
  clientMessages,
  fatalError,
  isSupported,
  searchPathOf,
  sqlOf,
  textOf,
  typeOf,
  STARTUP_REPLY,
} from "./wire.ts";

const FROM_CLIENT = { startUp: "^", terminate: "X" };
/** Query, Sync and Flush: after these a client waits for the answer. */
const ENDS_REQUEST = new Set(["Q", "S", "H"]);
const PROTOCOL_VIOLATION = "08P01";
const FROM_SERVER = { notification: "A", commandComplete: "C", ready: "Z" };

const isIdle = (reply: Buffer): boolean => typeOf(reply) === FROM_SERVER.ready && textOf(reply) === "I";
const isInTransaction = (reply: Buffer): boolean => typeOf(reply) === FROM_SERVER.ready && textOf(reply) === "T";
const isNotification = (reply: Buffer): boolean => typeOf(reply) === FROM_SERVER.notification;
const completed = (replies: Buffer[], command: string): boolean =>
  replies.some((reply) => typeOf(reply) === FROM_SERVER.commandComplete && textOf(reply) === command);

/**
 * A connection keeps the session from its first request until no transaction is open. Of its settings, only the search
 * path outlasts that.
 */
async function serveConnection(socket: Socket, session: SharedSession, listeners: Set<Socket>): Promise<void> {
  let searchPath = "";
  let applicationName = "";
  let changedSettings = false;
  let request: Buffer[] = [];
  let release: (() => void) | undefined;
  try {
    for await (const message of clientMessages(socket)) {
      const type = typeOf(message);
      if (type === FROM_CLIENT.terminate) break;
      if (type === FROM_CLIENT.startUp) {
        searchPath = searchPathOf(message);
        applicationName = applicationNameOf(message);
        socket.write(STARTUP_REPLY);
        continue;
      }
      if (!isSupported(message)) {
        socket.write(
          fatalError(PROTOCOL_VIOLATION, "The embedded database takes only queries, and no COPY from a client."),
        );
        break;
      }
      changedSettings ||= sqlOf(message).includes("set_config");
      request.push(message);
      if (!ENDS_REQUEST.has(type)) continue;

      release ??= await session.take(searchPath).catch((error: unknown) => {
        if (error instanceof DiskFullError) socket.write(fatalError(DISK_FULL, error.message));
        throw error;
      });
      if (socket.destroyed) break;
      const replies = await session.exchange(request);
      request = [];
      socket.write(Buffer.concat(replies.filter((reply) => !isNotification(reply))));

      // Every listener gets every channel: clients check the channel's name.
      if (completed(replies, "LISTEN")) listeners.add(socket);
      for (const notification of replies.filter(isNotification)) {
        for (const listener of listeners) listener.write(notification);
      }

      changedSettings ||= completed(replies, "SET");
      if (replies.some(isInTransaction)) await session.limitLongTransaction();
      if (!replies.some(isIdle)) continue;
      if (changedSettings) searchPath = await session.resetSettings();
      changedSettings = false;
      release();
      release = undefined;
    }
  } finally {
    listeners.delete(socket);
    if (release) await session.rollBack().finally(release);
    if (isSnapshotName(applicationName)) await session.dropSnapshot(applicationName);
  }
}

/** Lets many PostgreSQL clients use one PGlite. It asks for no password, so the socket's folder must be private. */
export async function openGateway(session: SharedSession, path: string, log: Logger): Promise<AsyncDisposable> {
  const listeners = new Set<Socket>();
  const connections = new Map<Socket, Promise<unknown>>();
  const server = createServer((socket) => {
    const served = serveConnection(socket, session, listeners)
      .catch((error: unknown) => {
        if (server.listening && !(error instanceof DiskFullError))
          log.warn(error, "A connection to the embedded database broke.");
      })
      .finally(() => connections.delete(socket));
    connections.set(socket, served);
  });
  const cutConnections = (): void => connections.keys().forEach((socket) => socket.destroy());
  session.onCrash = () => {
    log.error("The embedded database has crashed. It recovers as soon as its disk has room.");
    cutConnections();
  };
  await once(server.listen(path), "listening");
  return {
    async [Symbol.asyncDispose]() {
      server.close();
      cutConnections();
      await Promise.all(connections.values());
    },
  };
}
