import { describe } from "./describe.ts";

/** `write` answers whether it has room for more. After that, logging costs a bot next to nothing. */
export function captureConsole(write: (text: string) => boolean): void {
  let open = true;
  function log(...values: unknown[]): void {
    if (open)
      open = write(`${values.map((value) => (typeof value === "string" ? value : describe(value))).join(" ")}\n`);
  }
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log });
}
