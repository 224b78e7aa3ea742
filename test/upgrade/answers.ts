// Asks a server something, and puts the answer in a form that can be compared.
import { createHash } from "node:crypto";
import { unzipSync } from "fflate";
import Papa from "papaparse";

export interface Question {
  /** A first name, or "anyone". */
  who: string;
  token: string | undefined;
  /** As openapi.json has it. */
  route: string;
  path: string;
}

export interface Answer {
  status: number;
  type: string | undefined;
  /** Names the file of a download. */
  disposition: string | null;
  body: any;
}

export type Exchange = Question & { answer: Answer };

const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

function parse(type: string | undefined, bytes: Buffer, origin: string): unknown {
  // Entries, so that a file that was not there before is a difference.
  if (type === "application/zip") return Object.entries(unzipSync(bytes)).map(([path, file]) => [path, digest(file)]);
  const text = bytes.toString().replaceAll(origin, "http://server");
  if (type?.endsWith("json")) return JSON.parse(text);
  if (type === "text/csv") return Papa.parse(text, { skipEmptyLines: true }).data;
  if (type === "text/event-stream") return Array.from(text.matchAll(/^data: (.*)$/gm), ([, data]) => JSON.parse(data!));
  return digest(bytes);
}

export async function ask(origin: string, { token, path }: Question): Promise<Answer> {
  const accept = path.endsWith("/events") ? "text/event-stream" : "*/*";
  const response = await fetch(`${origin}${path}`, {
    headers: { accept, "accept-encoding": "identity", ...(token && { authorization: `Bearer ${token}` }) },
  });
  const type = response.headers.get("content-type")?.split(";")[0];
  const body = parse(type, Buffer.from(await response.arrayBuffer()), origin);
  return { status: response.status, type, disposition: response.headers.get("content-disposition"), body };
}
