/** The little of PostgreSQL's wire protocol that the gateway needs. A message is a type byte, a length and a body. */

const HEADER_BYTES = 5;
const LENGTH_BYTES = 4;

export const typeOf = (message: Buffer): string => String.fromCharCode(message[0]!);
export const textOf = (message: Buffer): string => message.toString("utf8", HEADER_BYTES).replace(/\0$/, "");

/** "Authenticated", then "ready for a query". */
export const STARTUP_REPLY = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");

export function fatalError(code: string, text: string): Buffer {
  const message = Buffer.from(`E\0\0\0\0SFATAL\0C${code}\0M${text}\0\0`);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** The text of a plain or a prepared statement, without its parameters. */
export const sqlOf = (message: Buffer): string => ("QP".includes(typeOf(message)) ? textOf(message) : "");

const [SHORT, LONG] = [10_000, 2 ** 30 - 2];
/** By type, as PostgreSQL has them. */
const MAX_LENGTHS: Record<string, number> = {
  Q: LONG,
  P: LONG,
  B: LONG,
  D: SHORT,
  E: SHORT,
  C: SHORT,
  H: SHORT,
  S: SHORT,
};

/** On anything else PGlite loses its place among the bytes, and then spins for ever. */
export function isSupported(message: Buffer): boolean {
  const length = message.readInt32BE(1);
  const isFramed = length >= LENGTH_BYTES && length <= (MAX_LENGTHS[typeOf(message)] ?? 0);
  return isFramed && !/\bFROM\s+STD(IN|OUT)\b/i.test(sqlOf(message));
}

/** Cuts a stream of bytes into messages. */
export class MessageSplitter {
  #chunks: Buffer[] = [];
  #held = 0;
  #needed = HEADER_BYTES;

  push(chunk: Buffer): Buffer[] {
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    if (this.#held < this.#needed) return [];

    const messages: Buffer[] = [];
    let rest = Buffer.concat(this.#chunks);
    for (;;) {
      this.#needed = rest.length < HEADER_BYTES ? HEADER_BYTES : 1 + Math.max(LENGTH_BYTES, rest.readInt32BE(1));
      if (rest.length < this.#needed) break;
      messages.push(rest.subarray(0, this.#needed));
      rest = rest.subarray(this.#needed);
    }
    this.#chunks = [rest];
    this.#held = rest.length;
    return messages;
  }
}

/** A client's messages. Its first has no type byte, and is given the type "^". */
export async function* clientMessages(socket: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const splitter = new MessageSplitter();
  splitter.push(Buffer.from("^"));
  for await (const chunk of socket) yield* splitter.push(chunk);
}

export function searchPathOf(startUp: Buffer): string {
  return /search_path=([^\s\p{Cc}]+)/u.exec(textOf(startUp))?.[1] ?? "public";
}

export const applicationNameOf = (startUp: Buffer): string =>
  /\0application_name\0([^\0]*)/.exec(textOf(startUp))?.[1] ?? "";
