import { describe } from "./describe.ts";

const show = (value: unknown): string => (typeof value === "string" ? value : describe(value));

function format(values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const filled = first.replaceAll(/%[sdifoO]/g, (placeholder) => (rest.length > 0 ? show(rest.shift()) : placeholder));
  return [filled, ...rest.map(show)].join(" ");
}

/** `write` returns whether it has room for more. Once it has not, logging costs a bot almost nothing. */
export function captureConsole(write: (text: string) => boolean): void {
  let open = true;
  function log(...values: unknown[]): void {
    if (open) open = write(`${format(values)}\n`);
  }
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, dir: log, table: log, trace: log });
}
