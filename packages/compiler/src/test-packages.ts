import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Problem } from "@clanmelee/engine";
import { zipSync } from "fflate";
import { createSync, WriteEntry } from "tar";
import { onTestFinished } from "vitest";
import { PackageError } from "./package-error.ts";
import type { SourcePackage, Upload } from "./source-package.ts";

export type Files = Record<string, string | Uint8Array>;

export const CODE = "export default 1;\n";

/** The first file is the entry. */
export function sourceOf(files: Record<string, string>): SourcePackage {
  return {
    files: new Map(Object.entries(files)),
    entry: Object.keys(files)[0]!,
    unreadable: new Map(),
    encodings: new Map(),
    nameEncodings: new Map(),
  };
}

export const fileOf = (fileName: string, content: string | Uint8Array): Upload => ({
  fileName,
  bytes: Buffer.from(content),
});

export function zipOf(files: Files, level: 0 | 6 = 6): Upload {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)] as const);
  return fileOf("clan.zip", zipSync(Object.fromEntries(entries), { level, mtime: new Date(2020, 0) }));
}

export function tarOf(files: Files, ...more: WriteEntry[]): Upload {
  const entries = Object.entries(files).map(
    ([path, content]) => new WriteEntry({ path, mtime: new Date(0) }, Buffer.from(content)),
  );
  return fileOf("clan.tar", Buffer.concat([...createSync({ preservePaths: true }, [...entries, ...more])]));
}

export const tgzOf = (files: Files): Upload => fileOf("clan.tgz", gzipSync(tarOf(files).bytes));

/** A folder called "clan" that lasts until the test ends. */
export function folderWith(files: Files): string {
  const scratch = mkdtempSync(join(tmpdir(), "clanmelee-test-"));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const folder = join(scratch, "clan");
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function git(folder: string, ...args: string[]): void {
  const settings = ["user.name=Student", "user.email=student@example.com", "commit.gpgSign=false"];
  execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: folder, stdio: "pipe" });
}

export async function refusalOf(reading: Promise<unknown>): Promise<Problem> {
  try {
    await reading;
  } catch (error) {
    if (error instanceof PackageError) return error.problem;
    throw error;
  }
  throw new Error("The package was accepted.");
}
