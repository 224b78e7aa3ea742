import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "@clanmelee/client";
import { printable } from "../print/text.ts";

const RETRY_DELAY_MS = 3000;
const MAX_RETRIES = 20;

/** Retries for long enough that the server can restart. The request must be idempotent. */
export async function withRetries<T>(request: () => Promise<T>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.isTemporary) || retries === MAX_RETRIES) throw error;
      if (retries === 0) console.error(printable(`${error.message} Trying again for a minute…`));
      await sleep(RETRY_DELAY_MS);
    }
  }
}
