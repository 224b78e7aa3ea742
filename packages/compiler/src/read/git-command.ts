import { execFile, type ExecFileException } from "node:child_process";
import { devNull } from "node:os";
import { promisify } from "node:util";
import { MAX_EXPANDED_BYTES } from "../limits.ts";
import { PackageError } from "../package-error.ts";

const TIMEOUT_MS = 120_000;
/** A git hook that runs the caller sets these. They would point every command at the caller's repository. */
const REPOSITORY_VARIABLE =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|\w*OBJECT_DIRECTOR\w+|QUARANTINE_PATH)$/;

const withoutCredentials = (text: string): string => text.replaceAll(/(?<=:\/\/)[^/\s]*@/g, "");

export const repositoryTooLarge = (): PackageError =>
  new PackageError("The repository's newest commit is too large. Remove node_modules and large files from git.");

function explain(error: ExecFileException, location: string): Error {
  if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return repositoryTooLarge();
  if (error.code === "ENOENT")
    return new Error("Reading a repository needs git. Install it, or use a folder or a zip.");
  const reason = error.killed ? "It did not answer in time." : String(error.stderr ?? error.message).trim();
  return new Error(
    withoutCredentials(`Git could not read ${location}. Check the address and your access to it.\n${reason}`),
  );
}

export type Git = (args: string[], signal?: AbortSignal) => Promise<Buffer>;

/** Runs git with the user's own credentials, but with no prompts, hooks or transports that run commands. */
export async function gitFor(location: string): Promise<Git> {
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name))),
    GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
    GIT_TERMINAL_PROMPT: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ASKPASS: "",
    GCM_INTERACTIVE: "never",
  };
  const git: Git = async (args, signal) => {
    const options = {
      env,
      signal,
      encoding: "buffer",
      timeout: TIMEOUT_MS,
      maxBuffer: MAX_EXPANDED_BYTES,
      windowsHide: true,
    } as const;
    try {
      return (await promisify(execFile)("git", ["-c", `core.hooksPath=${devNull}`, ...args], options)).stdout;
    } catch (error) {
      throw signal?.aborted ? signal.reason : explain(error as ExecFileException, location);
    }
  };
  if (!env["GIT_SSH"]) {
    const ssh =
      env["GIT_SSH_COMMAND"] ??
      String(await git(["config", "--global", "--default=ssh", "--get", "core.sshCommand"])).trim();
    env["GIT_SSH_COMMAND"] = `${ssh} -o BatchMode=yes`;
  }
  return git;
}
