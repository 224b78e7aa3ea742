import { messageOf } from "@clanmelee/messages";
import { PackageError } from "../package-error.ts";

/** Archives are read in memory, so whatever their libraries throw is about the archive. */
export function asCorruptArchiveError(error: unknown): PackageError {
  if (error instanceof PackageError) return error;
  return new PackageError(`The archive is damaged or cut off. Make it again and send it anew. (${messageOf(error)})`);
}
