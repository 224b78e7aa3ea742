export interface Upload {
  fileName: string;
  bytes: Uint8Array;
}

export interface SourcePackage {
  /** Source text by POSIX path from the package's root. */
  files: Map<string, string>;
  entry: string;
  /** Files that the source seems to import, but that cannot be read, each with why. Only a real import is refused. */
  unreadable: Map<string, string>;
  /** The likely encoding of each file that was read as UTF-8, and is something else. */
  encodings: Map<string, string>;
  /** The source files whose names are not UTF-8, each with their likely encoding if there is a way to tell. */
  nameEncodings: Map<string, string | undefined>;
}
