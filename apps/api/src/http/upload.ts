import { MEGABYTE } from "@clanmelee/engine";
import type { Arrival } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { HttpError } from "./problems.ts";

const MAX_MEGABYTES = 10;
const MAX_BYTES = MAX_MEGABYTES * MEGABYTE;
/** Room for the form's boundaries and headers. */
const MAX_REQUEST_BYTES = MAX_BYTES + 64 * 1024;
const MAX_NAME_LENGTH = 200;

const tooLarge = (): HttpError =>
  new HttpError(413, `An upload may have at most ${MAX_MEGABYTES} MB. Leave out node_modules and build output.`);

const malformed = (status: number, cause: string): HttpError =>
  new HttpError(status, `${cause} Send multipart/form-data with one file, in the field "file".`);

/** A long name keeps its end, because the extension tells what the file is. */
function tidyFileName(given: string): string {
  const characters = Array.from(given.replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, ""));
  return characters.slice(-MAX_NAME_LENGTH).join("") || "upload";
}

export async function readUpload(request: FastifyRequest): Promise<Pick<Arrival, "fileName" | "bytes">> {
  if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) throw tooLarge();
  if (!request.isMultipart()) throw malformed(415, "This is not a form.");
  try {
    let upload: Pick<Arrival, "fileName" | "bytes"> | undefined;
    for await (const part of request.parts({ limits: { fileSize: MAX_BYTES, fieldSize: 1024 } })) {
      if (part.fieldname !== "file") throw malformed(400, `The form has a field ${JSON.stringify(part.fieldname)}.`);
      if (upload) throw malformed(400, "The form has more than one file.");
      if (part.type !== "file") break;
      const bytes = new Uint8Array(await part.toBuffer());
      // `toBuffer` can return a file that was cut at the limit, without throwing.
      if (part.file.truncated) throw tooLarge();
      upload = { fileName: tidyFileName(part.filename ?? ""), bytes };
    }
    if (!upload) throw malformed(400, "The file is missing.");
    return upload;
  } catch (error) {
    if (error instanceof HttpError) throw error;
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw tooLarge();
    throw malformed(400, "The form is cut off or malformed.");
  }
}
