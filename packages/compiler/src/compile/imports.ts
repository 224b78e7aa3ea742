import { isBuiltin } from "node:module";
import { posix, win32 } from "node:path";
import { explainNameEncoding, isAscii } from "../encodings.ts";
import { anyCaseFinder, fileFinder, importedPath, leavesPackage } from "../resolve.ts";
import type { SourcePackage } from "../source-package.ts";

type Resolution = { file: string } | { external: string } | { refusal: string };

export type ImportResolver = (specifier: string, importer: string) => Resolution;

const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

export function importResolver(
  { files, unreadable, nameEncodings }: SourcePackage,
  importable: readonly string[],
  refused: ReadonlyMap<string, string>,
): ImportResolver {
  const paths = [...files.keys(), ...unreadable.keys()];
  const [find, findAnyCase] = [fileFinder(paths), anyCaseFinder(paths)];
  const onlyThese = `You can import only ${[...importable, "your own files"].join(" and ")}.`;

  function whyNot(specifier: string, importer: string, wanted: string): string {
    const spelledFromImporter = (path: string): string =>
      posix.relative(posix.dirname(`/${importer}`), `/${path}`).replace(/^(?!\.\.\/)/, "./");
    if (isBuiltin(specifier)) return `is part of Node, which is not available where your code runs. ${onlyThese}`;
    if (win32.isAbsolute(specifier) || leavesPackage(wanted)) {
      return "lies outside the package. Move the file into your project, and send the whole folder.";
    }
    const similar = findAnyCase(wanted);
    if (isRelative(specifier)) {
      if (!similar && nameEncodings.size > 0 && !isAscii(specifier)) {
        return `matches no file. ${explainNameEncoding(nameEncodings.values().next().value)}`;
      }
      return similar
        ? `differs in upper and lower case from the file's name. Write "${spelledFromImporter(similar)}".`
        : "matches no .ts, .js or .json file in the package. Check the spelling, and send the whole folder, not one file.";
    }
    const meant = similar ?? findAnyCase(specifier);
    return meant && meant !== importer
      ? `is taken for an npm package. To import your own file, write "${spelledFromImporter(meant)}".`
      : `is not available: npm packages and path aliases cannot be used. ${onlyThese}`;
  }

  return (specifier, importer) => {
    if (importable.includes(specifier)) return { external: specifier };
    const wanted = importedPath(specifier, importer);
    const file = isRelative(specifier) ? find(wanted) : undefined;
    if (file === undefined) {
      return { refusal: `The import "${specifier}" ${refused.get(specifier) ?? whyNot(specifier, importer, wanted)}` };
    }
    const refusal = unreadable.get(file);
    return refusal === undefined ? { file } : { refusal };
  };
}
