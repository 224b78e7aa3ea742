import { setTimeout as sleep } from "node:timers/promises";
import type { Caller } from "../../test/server/index.ts";
import { follow } from "../../test/server/support/events.ts";

/** A page rests at least this long between two reads. */
const REST_MS = 400;

/** Like a page, it yields once at the start, and then whenever the stream has told of a change to the path. */
export async function* changesTo(caller: Caller, path: string): AsyncGenerator<void> {
  const { events, ended, close } = await follow(caller, path);
  const state = { isOpen: true };
  void ended.catch(() => {}).then(() => (state.isOpen = false));
  try {
    for (let seen = 0; state.isOpen; await sleep(REST_MS)) {
      const told = events().filter(({ changedMsAgo }) => path.slice(1) in changedMsAgo).length;
      if (told > seen) yield;
      seen = told;
    }
  } finally {
    close();
  }
}
