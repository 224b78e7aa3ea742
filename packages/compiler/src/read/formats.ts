const SIGNATURES = [
  ["zip", 0, "PK\x03\x04"],
  ["zip", 0, "PK\x05\x06"],
  ["zip", 0, "PK\x07\x08"],
  ["gzip", 0, "\x1f\x8b"],
  ["tar", 257, "ustar\0"],
  ["tar", 257, "ustar  \0"],
  ["RAR archive", 0, "Rar!\x1a\x07"],
  ["7z archive", 0, "7z\xbc\xaf\x27\x1c"],
  ["xz archive", 0, "\xfd7zXZ\0"],
  ["bzip2 archive", 4, "1AY&SY"],
  ["Zstandard archive", 0, "\x28\xb5\x2f\xfd"],
  ["PDF document", 0, "%PDF-"],
  ["rich text document", 0, "{\\rtf"],
  ["compiled Java class", 0, "\xca\xfe\xba\xbe"],
] as const;

export type Format = (typeof SIGNATURES)[number][0];

/** What the first bytes say that a file is, whatever its name says. */
export function formatOf(bytes: Buffer): Format | undefined {
  const head = bytes.toString("latin1", 0, 512);
  return SIGNATURES.find(([, offset, signature]) => head.startsWith(signature, offset))?.[0];
}

export const isNamedAsArchive = (path: string): boolean => /\.(zip|tgz|tar|gz|rar|7z)$/i.test(path);
