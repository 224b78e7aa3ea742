import type { Problem } from "@clanmelee/engine";
import { explainNameEncoding, explainTextEncoding, REPLACEMENT_CHARACTER } from "../encodings.ts";
import { warningOf } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";

const MAX_FILES_NAMED = 5;

function encodingWarningsIn({ files, encodings }: SourcePackage, file: string): Problem[] {
  const line =
    1 +
    files
      .get(file)!
      .split("\n")
      .findIndex((text) => text.includes(REPLACEMENT_CHARACTER));
  if (line === 0) return [];
  const consequence = "That does no harm in a comment, but a name with such letters is not used.";
  return [warningOf("encoding", `${explainTextEncoding(file, encodings.get(file))} ${consequence}`, { file, line })];
}

/** The bundler lets anything be imported from an empty file, so the error that follows would not name it. */
const emptinessOf = ({ files }: SourcePackage, file: string): Problem[] =>
  files.get(file)!.trim() === ""
    ? [warningOf("empty-file", `${file} is empty. Save your work, then send it again.`, { file })]
    : [];

/** Only the entry's name can be garbled and still be in use: any other has matched an import. */
export function fileWarnings(source: SourcePackage, used: ReadonlySet<string>): Problem[] {
  const { entry, nameEncodings } = source;
  return [
    ...(nameEncodings.has(entry) ? [warningOf("encoding", explainNameEncoding(nameEncodings.get(entry)))] : []),
    ...[...used]
      .sort()
      .flatMap((file) => [...encodingWarningsIn(source, file), ...emptinessOf(source, file)])
      .slice(0, MAX_FILES_NAMED),
  ];
}
