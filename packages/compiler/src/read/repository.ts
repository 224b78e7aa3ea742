import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@clanmelee/messages";
import { MAX_EXPANDED_BYTES, MAX_PATH_LENGTH } from "../limits.ts";
import { listed, PackageError } from "../package-error.ts";
import { sizeOnDisk } from "./folder.ts";
import { type Git, gitFor, repositoryTooLarge } from "./git-command.ts";
import { logOf, MAX_COMMITS } from "./git-log.ts";
import { isIgnored, type Item, type ListingUser, toListing } from "./listing.ts";
import { keepIfNotUtf8 } from "./name-encoding.ts";

const SIZE_CHECK_MS = 100;
const LINK_MODE = "120000";

/** The clone is bare, so that none of its files is written out, and none of its attributes or filters apply. */
async function clone(git: Git, url: string, folder: string, options: string[] = []): Promise<void> {
  const tooLarge = new AbortController();
  const watch = setInterval(() => {
    sizeOnDisk(folder).then(
      (size) => size > MAX_EXPANDED_BYTES && tooLarge.abort(repositoryTooLarge()),
      () => "Git renames files as it goes. The next look will do.",
    );
  }, SIZE_CHECK_MS);
  try {
    await git(
      ["clone", "--quiet", "--bare", "--depth=1", "--no-tags", "--template=", ...options, "--", url, folder],
      tooLarge.signal,
    );
  } finally {
    clearInterval(watch);
  }
}

async function onlyBranch(git: Git, url: string): Promise<string> {
  const heads = String(await git(["ls-remote", "--heads", "--", url]));
  const branches = Array.from(heads.matchAll(/\trefs\/heads\/(.+)/g), ([, name]) => name!);
  if (branches.length === 1) return branches[0]!;
  throw new PackageError(
    branches.length === 0
      ? "The repository is empty. Commit your work and push it."
      : `The repository's default branch does not exist. Make one of ${listed(branches)} the default.`,
  );
}

/** Gives the folder of a clone whose HEAD is a commit. */
async function cloneHead(git: Git, url: string, scratch: string): Promise<string> {
  const [head, branch] = [join(scratch, "head"), join(scratch, "branch")];
  await clone(git, url, head);
  if ((await git(["--git-dir", head, "rev-list", "--ignore-missing", "-1", "HEAD", "--"])).length > 0) return head;
  await clone(git, url, branch, [`--branch=${await onlyBranch(git, url)}`]);
  return branch;
}

/** The history comes from a separate clone, since it may be too large even if the newest commit is not. */
async function readHistory(git: Git, url: string, head: string): Promise<Uint8Array | undefined> {
  const folder = `${head}-history`;
  try {
    const branch = String(await git(["--git-dir", head, "symbolic-ref", "--short", "HEAD"])).trim();
    await clone(git, url, folder, [`--depth=${MAX_COMMITS}`, "--filter=blob:none", `--branch=${branch}`]);
    return await logOf(git, ["--git-dir", folder]);
  } catch (error) {
    return Buffer.from(`The history could not be read. ${messageOf(error)}\n`);
  }
}

async function* headItems(git: Git, folder: string): AsyncGenerator<Item> {
  const tree = (await git(["--git-dir", folder, "ls-tree", "-r", "-l", "-z", "HEAD"])).toString("latin1");
  for (const [, mode, id, size, written] of tree.matchAll(/(?<=^|\0)(\d+) blob (\w+) +(\d+)\t([^\0]+)/g)) {
    const rawPath = Buffer.from(written!, "latin1");
    const path = String(rawPath);
    if (isIgnored(path)) continue;
    const read = (): Promise<Buffer> => git(["--git-dir", folder, "cat-file", "blob", id!]);
    if (mode !== LINK_MODE) yield { path, size: Number(size), read, ...keepIfNotUtf8(rawPath) };
    else if (Number(size) <= MAX_PATH_LENGTH) yield { path, link: String(await read()) };
  }
}

/** The listing can be read only until `use` ends. */
export async function withRepository<T>(url: string, use: ListingUser<T>): Promise<T> {
  const git = await gitFor(url);
  const scratch = await mkdtemp(join(tmpdir(), "clanmelee-git-"));
  try {
    const head = await cloneHead(git, url, scratch);
    return await use(await toListing(headItems(git, head)), () => readHistory(git, url, head));
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
