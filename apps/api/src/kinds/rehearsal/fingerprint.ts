import type { Entrant } from "@clanmelee/engine";

/**
 * Equal for bots that differ only in their texts, such as the name, or in comments and layout. It reads the bundle, in
 * which quotes are uniform and each comment that is left begins a line.
 */
export function fingerprintOf({ sourceHash, program }: Entrant): string {
  if (!("code" in program)) return sourceHash;
  return (
    program.code
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => !/^(\/\/|\/\*|\*)/.test(line))
      .join("")
      .replaceAll(/"(?:[^"\\]|\\.){0,200}"/g, '""')
      // The bundler names these after files and folders.
      .replaceAll(/\b\w{1,200}_(exports|default)\b/g, "$1")
  );
}
