export interface Upload {
  fileName: string;
  bytes: Uint8Array;
}

export interface SourcePackage {
  /** The folder's, repository's or file's name, without extension. */
  name: string;
  /** Source text by POSIX path from the package's root. */
  files: Map<string, string>;
  entry: string;
}
