import { gitFor, type Git } from "./git-command.ts";

export const MAX_COMMITS = 1000;
const MAX_LOG_BYTES = 512 * 1024;

/** None of these needs a file's content, or lets the repository's settings run a program. */
const LOG = ["-c", "core.quotePath=false", "log", `--max-count=${MAX_COMMITS}`, "--format=medium", "--date=iso"];
const PLAINLY = ["--name-status", "--no-renames", "--no-follow", "--no-show-signature", "--no-color", "--no-decorate"];

/** `where` is git's own options that name the repository. */
export async function logOf(git: Git, where: string[], paths: string[] = []): Promise<Uint8Array | undefined> {
  const log = await git([...where, ...LOG, ...PLAINLY, "HEAD", "--", ...paths]);
  if (log.length <= MAX_LOG_BYTES) return log.length > 0 ? log : undefined;
  return Buffer.concat([log.subarray(0, MAX_LOG_BYTES), Buffer.from("\n(Older commits are left out.)\n")]);
}

/** Returns undefined if there is no git, repository or commit. None of that may stop work from being handed in. */
export const logOfFolder = (folder: string): Promise<Uint8Array | undefined> =>
  gitFor(folder)
    .then((git) => logOf(git, ["-C", folder], ["."]))
    .catch(() => undefined);
