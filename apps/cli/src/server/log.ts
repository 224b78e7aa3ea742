import pino, { type DestinationStream, type Logger } from "pino";

const HIDDEN = "[hidden]";
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"\\]*:)[^\s/"\\]+(?=@)/g;
const PASSWORD_HASH = /\$argon2[\w$=,+/]+/g;
/** Every token is 43 such characters. An escape is matched first, so that its letter does not count as one of them. */
const ESCAPE_OR_LONG_WORD = /\\(?:u.{4}|.)|[\w-]{43,}/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

/** Libraries quote addresses and queries in their messages, so every line passes through here. */
function hideSecrets(line: string): string {
  return line
    .replaceAll(URL_PASSWORD, HIDDEN)
    .replaceAll(PASSWORD_HASH, HIDDEN)
    .replaceAll(ESCAPE_OR_LONG_WORD, (word) => (word.startsWith("\\") || UUID.test(word) ? word : HIDDEN));
}

/** An error's other fields hold what was sent: the row that was refused, or the command with Redis's password. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { type, message, stack, code } = pino.stdSerializers.err(error);
  return { type, message, code: code as unknown, stack };
}

/** JSON lines on standard error, which leaves standard output to what people read. */
export function openLog(destination: DestinationStream = process.stderr): Logger {
  const level = process.env.LOG_LEVEL || "warn";
  const known = [...Object.keys(pino.levels.values), "silent"];
  if (!known.includes(level)) throw new Error(`LOG_LEVEL must be one of: ${known.join(", ")}.`);
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, req: ({ method }: { method: string }) => ({ method }) },
      hooks: { streamWrite: hideSecrets },
    },
    destination,
  );
}
