import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { SourcePackage } from "../source-package.ts";

/** Paths count from the entry's folder and the entry's name does not count, so that packing makes no difference. */
export function sourceHashOf({ files, entry }: SourcePackage, used: Iterable<string>): string {
  const home = posix.dirname(`/${entry}`);
  const others = [...used]
    .filter((path) => path !== entry)
    .map((path) => JSON.stringify([posix.relative(home, `/${path}`), files.get(path)]))
    .sort();
  const everything = [posix.extname(entry).toLowerCase(), files.get(entry), others];
  return createHash("sha256").update(JSON.stringify(everything)).digest("hex");
}
