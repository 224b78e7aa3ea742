import { isBuiltin } from "node:module";
import { posix, win32 } from "node:path";
import { anyCaseFinder, fileFinder, leavesPackage } from "../resolve.ts";

type Resolution = { file: string } | { external: string } | { refusal: string };

export type ImportResolver = (specifier: string, importer: string) => Resolution;

const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

export function importResolver(
  paths: string[],
  importable: readonly string[],
  refused: ReadonlyMap<string, string>,
): ImportResolver {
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
    // "." and ".." name a folder, even where a file has the folder's name.
    const wanted = posix.join(posix.dirname(importer), specifier.replace(/(?<=^|\/)\.\.?$/, "$&/"));
    const file = isRelative(specifier) ? find(wanted.replace(/\/$/, "/index")) : undefined;
    return file === undefined
      ? { refusal: `The import "${specifier}" ${refused.get(specifier) ?? whyNot(specifier, importer, wanted)}` }
      : { file };
  };
}
