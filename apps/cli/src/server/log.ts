import pino, { type Logger } from "pino";

/** JSON lines on standard error, which leaves standard output to what people read. */
export function openLog(): Logger {
  const level = process.env.LOG_LEVEL || "warn";
  const known = [...Object.keys(pino.levels.values), "silent"];
  if (!known.includes(level)) throw new Error(`LOG_LEVEL must be one of: ${known.join(", ")}.`);
  return pino({ level }, process.stderr);
}
