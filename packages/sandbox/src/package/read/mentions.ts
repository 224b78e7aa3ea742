/**
 * The folder and file names, in lower case and without ".json", in whatever looks like a relative import.
 * It may find too many, so it only decides what is worth reading. The bundler decides what is used.
 */
export function namesImportedBy(texts: Iterable<string>): Set<string> {
  const names = new Set<string>();
  for (const text of texts) {
    for (const [, path] of text.matchAll(/["'`]\.\.?\/([^"'`\n]+)/g)) {
      for (const name of path!.split("/")) names.add(asImportedName(name));
    }
  }
  return names;
}

export const asImportedName = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/\.json$/, "");
