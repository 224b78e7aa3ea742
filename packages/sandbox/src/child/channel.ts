import { writeFileSync } from "node:fs";
import { toLine, type ChildMessage } from "../protocol.ts";

/** It writes synchronously, because a round never yields to the event loop, and the process may die at any moment. */
export function send(descriptor: number, message: ChildMessage): void {
  writeFileSync(descriptor, toLine(message));
}
