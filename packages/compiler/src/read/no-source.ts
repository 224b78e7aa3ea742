import { listed, PackageError } from "../package-error.ts";
import { isNamedAsArchive } from "./formats.ts";

/** Says what the student sent in place of source. */
export function noSourceError(paths: readonly string[]): PackageError {
  const java = paths.filter((path) => /\.(java|class|jar)$/i.test(path));
  if (java.length > 0) {
    return new PackageError(
      `The package holds Java (${listed(java)}), but only TypeScript and JavaScript can run here. ` +
        'Start from "clanmelee new" and write your code in .ts files.',
    );
  }
  const archives = paths.filter(isNamedAsArchive);
  if (archives.length > 0) {
    return new PackageError(
      `The package holds another archive (${listed(archives)}) and no source. Unpack that one and send its files.`,
    );
  }
  if (paths.length === 0)
    return new PackageError("The package is empty. Send the folder that holds your .ts or .js files.");
  return new PackageError(
    `The package has no source, only ${listed(paths)}. Put your code in a file whose name ends in .ts or .js.`,
  );
}
