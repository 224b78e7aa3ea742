import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { readLocation, readUpload, type SourcePackage } from "./index.ts";
import { fileOf, folderWith, git, zipOf, type Files } from "./test-packages.ts";

/** A string that holds one byte in each character, as the paths below do. */
export const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");

function folderOf(files: Files): string {
  const folder = folderWith({});
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(bytesOf(dirname(join(folder, path))), { recursive: true });
    writeFileSync(bytesOf(join(folder, path)), content);
  }
  return folder;
}

/** The library writes names as UTF-8, so each gets a stand-in of its length, which is then overwritten. */
function zipWithRawNames(files: Files): Buffer {
  const standInFor = (path: string): string => path.replaceAll(/\P{ASCII}/gu, (byte) => `${byte.charCodeAt(0) % 10}`);
  const renamed = Object.entries(files).map(([path, content]) => [standInFor(path), content]);
  const zip = Buffer.from(zipOf(Object.fromEntries(renamed) as Files).bytes).toString("latin1");
  return bytesOf(Object.keys(files).reduce((text, path) => text.replaceAll(standInFor(path), path), zip));
}

function repositoryOf(files: Files): string {
  const folder = folderOf(files);
  git(folder, "init");
  git(folder, "add", ".");
  git(folder, "commit", "-m", "Work");
  return pathToFileURL(folder).href;
}

/** Each form in which a package of several files can be handed in. */
export const PACKAGE_FORMS: [form: string, read: (files: Files) => Promise<SourcePackage>][] = [
  ["folder", (files) => readLocation(folderOf(files))],
  ["zip", (files) => readUpload(fileOf("clan.zip", zipWithRawNames(files)))],
  ["tgz", (files) => readUpload(fileOf("clan.tgz", execFileSync("tar", ["-cz", "."], { cwd: folderOf(files) })))],
  ["git", (files) => readLocation(repositoryOf(files))],
];
