import { setTimeout as sleep } from "node:timers/promises";

/** A state of the database that passes without any change to the request or the job. */
export type Outage = "unreachable" | "full";

export const NO_ANSWER = "The database stopped answering.";

const RETRY_EVERY_MS = 1000;
export const DISK_FULL = "53100";
/** PostgreSQL's connection failures, shutdowns and lack of connections, Prisma's codes for them, and the socket's. */
const UNREACHABLE_CODE =
  /^(08...|57P0[1235]|53300|P10(01|02|08|17)|P20(24|28|37)|E(CONN\w+|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN))$/;
/** pg gives these no code. */
const UNREACHABLE_MESSAGES = [
  NO_ANSWER,
  "Connection terminated",
  "timeout exceeded when trying to connect",
  "Client has encountered a connection error",
];

interface Layer {
  name?: string;
  code?: string;
  kind?: string;
  originalCode?: string;
  message?: string;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Prisma wraps its adapter's error, which wraps PostgreSQL's, in a different way for each kind of call. */
export function outageOf(error: unknown): Outage | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const { name, code, kind, originalCode, message, cause, meta } = error as Layer;
  const ownCode = String(originalCode ?? code);
  if (ownCode === DISK_FULL) return "full";
  const isUnreachable =
    UNREACHABLE_CODE.test(ownCode) ||
    ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout"].includes(kind ?? "") ||
    UNREACHABLE_MESSAGES.some((start) => message?.startsWith(start));
  if (isUnreachable) return "unreachable";
  // Other causes are not followed: a broken pipe to a compiler is no outage.
  return outageOf(name === "DriverAdapterError" ? cause : meta?.driverAdapterError);
}

/** Tries again for as long as the database is out. The action must be safe to repeat. */
export async function retryDuringOutage<T>(action: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!outageOf(error)) throw error;
      await sleep(RETRY_EVERY_MS, undefined, { signal });
    }
  }
}
