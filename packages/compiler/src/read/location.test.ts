import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { PackageError } from "../package-error.ts";
import { CODE, folderWith, git, refusalOf, sourceOf, zipOf } from "../test-packages.ts";
import { readLocation } from "./location.ts";
import { packLocation } from "./pack.ts";
import { readUpload } from "./upload.ts";

const ONE = { "index.ts": CODE };

afterEach(() => void vi.unstubAllEnvs());

function workTree(files = ONE, prepare = (_folder) => {}) {
  const folder = folderWith(files);
  prepare(folder);
  git(folder, "init", "--initial-branch=work");
  git(folder, "add", ".");
  git(folder, "commit", "--message=Start");
  return folder;
}

/** Its HEAD names the branch "master". */
function bareRepository(folder, ...branches) {
  git(folder, "init", "--bare", "--initial-branch=master", "../clan.git");
  for (const branch of branches) git(folder, "push", "../clan.git", `work:${branch}`);
  return `${folder}.git`;
}

async function usageErrorOf(location) {
  const error = await readLocation(location).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect(error).not.toBeInstanceOf(PackageError);
  return error.message;
}

describe("on disk", () => {
  test.each([
    ["a folder", ONE, ""],
    ["an index file", ONE, "index.ts"],
    ["an archive", { "clan.zip": zipOf(ONE).bytes }, "clan.zip"],
  ])("reads %s", async (_, files, path) => {
    expect(await readLocation(join(folderWith(files), path))).toEqual(sourceOf(ONE));
  });

  test("follows links within a folder, and passes over loops, pipes and node_modules", async () => {
    const folder = folderWith({ "code.txt": CODE });
    symlinkSync(join(folder, "code.txt"), join(folder, "index.ts"));
    symlinkSync(".", join(folder, "loop"));
    symlinkSync("..", join(folder, "node_modules"));
    execFileSync("mkfifo", [join(folder, "pipe.ts")]);
    expect(await readLocation(folder)).toEqual(sourceOf(ONE));
  });

  test("refuses a link to a neighbour's work", async () => {
    const folder = folderWith({ "ada/notes.md": "", "bob/index.ts": CODE });
    symlinkSync("../bob/index.ts", join(folder, "ada/bob.ts"));
    expect(await refusalOf(readLocation(join(folder, "ada")))).toMatchObject({ file: "bob.ts" });
  });

  test("reads a tarball from npm pack that holds only build output", async () => {
    const manifest = { name: "clan", version: "1.0.0", main: "dist/clan.js", files: ["dist"] };
    const folder = folderWith({
      "package.json": JSON.stringify(manifest),
      "src/clan.ts": "",
      "dist/clan.js": CODE,
      "dist/a.js": "",
    });
    execFileSync("npm", ["pack", "--offline", "--no-update-notifier"], { cwd: folder, stdio: "pipe" });
    expect((await readLocation(join(folder, "clan-1.0.0.tgz"))).entry).toBe("dist/clan.js");
  });

  test.each(["no/such/folder", "--upload-pack=true:x", "ext::true", "ssh://-oProxyCommand=true/x", "C:\\clan"])(
    "takes %j for wrong usage, and not for a repository",
    async (location) => expect(await usageErrorOf(location)).toMatch(/no file or folder/),
  );
});

describe("in git", () => {
  test("a work tree is its files, and its URL is its HEAD", async () => {
    const folder = workTree();
    writeFileSync(join(folder, "index.ts"), "// unsaved");
    expect(await readLocation(folder)).toEqual(sourceOf({ "index.ts": "// unsaved" }));
    expect(await readLocation(pathToFileURL(folder).href)).toEqual(sourceOf(ONE));
  });

  test.each([[["master", "other"]], [["main"]]])("reads a bare repository with the branches %j", async (branches) => {
    expect(await readLocation(bareRepository(workTree(), ...branches))).toEqual(sourceOf(ONE));
  });

  test.each([
    [[], /repository is empty/],
    [["one", "two"], /Make one of one, two the default/],
  ])("refuses a bare repository with the branches %j", async (branches, message) => {
    expect((await refusalOf(readLocation(bareRepository(workTree(), ...branches)))).message).toMatch(message);
  });

  test("refuses a committed link that leaves the package", async () => {
    const folder = workTree({}, (made) => symlinkSync("../a.ts", join(made, "a.ts")));
    expect(await refusalOf(readLocation(bareRepository(folder, "master")))).toMatchObject({ file: "a.ts" });
  });

  test("obeys no attributes, no hooks and no repository named by the environment", async () => {
    const bare = bareRepository(workTree({ ...ONE, ".gitattributes": "* export-ignore" }), "master");
    const hooks = folderWith({});
    writeFileSync(join(hooks, "reference-transaction"), `#!/bin/sh\ntouch "${hooks}/ran"\n`, { mode: 0o755 });
    writeFileSync(join(hooks, "config"), `[core]\nhooksPath = ${hooks}\n`);
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(hooks, "config"));
    vi.stubEnv("GIT_OBJECT_DIRECTORY", join(hooks, "missing"));
    expect(await readLocation(bare)).toEqual(sourceOf(ONE));
    expect(existsSync(join(hooks, "ran"))).toBe(false);
  });

  test("reaches an scp-style address through the user's ssh command, in batch mode", async () => {
    const bare = bareRepository(workTree(), "master");
    const ssh = join(folderWith({}), "ssh");
    writeFileSync(ssh, '#!/bin/sh\necho "$@" > "$0.log"\nfor last; do :; done\neval "$last"\n', { mode: 0o755 });
    vi.stubEnv("GIT_SSH_COMMAND", ssh);
    expect(await readLocation(`git@git.invalid:${bare}`)).toEqual(sourceOf(ONE));
    expect(readFileSync(`${ssh}.log`, "utf8")).toContain("BatchMode=yes");
  });

  test("a server that wants a password is wrong usage, and no password is asked for or shown", async () => {
    const server = createServer((_, response) => response.writeHead(401, { "WWW-Authenticate": "Basic" }).end());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    vi.stubEnv("no_proxy", "127.0.0.1");
    const address = `127.0.0.1:${server.address().port}/clan.git`;
    expect(await usageErrorOf(`http://${address}`)).toMatch(/prompts disabled/);
    expect(await usageErrorOf(`http://ada:hunter2@${address}`)).not.toContain("hunter2");
  });

  test("missing git is wrong usage", async () => {
    const bare = bareRepository(workTree());
    vi.stubEnv("PATH", folderWith({}));
    expect(await usageErrorOf(bare)).toMatch(/needs git/);
  });
});

describe("packing", () => {
  const WORK = ["src/index.ts", "test/a.test.ts", "package.json", "docs/classes.png", "out/uml.svg", ".gitignore"];
  const REST = [
    "node_modules/a/a.js",
    ".git/HEAD",
    "dist/index.js",
    "coverage/a.html",
    ".env",
    "src/.env.local",
    ".npmrc",
    "a.pem",
  ];
  const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, "{}"]));
  const pathsIn = ({ bytes }) => Object.keys(unzipSync(bytes)).sort();

  test("a folder keeps the student's work and nothing else", async () => {
    const folder = folderWith(filesAt([...WORK, ...REST]));
    const upload = await packLocation(folder);
    expect(pathsIn(upload)).toEqual(WORK.toSorted());
    expect(await readUpload(upload)).toEqual(await readLocation(folder));
  });

  test("build output stays when it is the only source", async () => {
    const paths = ["dist/a.js", "dist/index.js", "package.json"];
    expect(pathsIn(await packLocation(folderWith(filesAt(paths))))).toEqual(paths);
  });

  test("a repository gives its HEAD", async () => {
    const upload = await packLocation(bareRepository(workTree(filesAt([...WORK, ".env"])), "master"));
    expect([upload.fileName, pathsIn(upload)]).toEqual(["clan.zip", [...WORK, "git-log.txt"].sort()]);
  });

  test("the whole history is attached, from a working folder and from a repository alike", async () => {
    const folder = workTree();
    writeFileSync(join(folder, "größe.ts"), "");
    git(folder, "add", ".");
    git(folder, "commit", "--message=Measure");
    const logOf = async (location) =>
      Buffer.from(unzipSync((await packLocation(location)).bytes)["git-log.txt"]).toString();
    const log = await logOf(folder);
    expect(log).toMatch(/^commit \w+\nAuthor: .+\nDate: .+Measure\s+A\tgröße\.ts.+Start\s+A\tindex\.ts\n$/s);
    expect(await logOf(bareRepository(folder, "main"))).toBe(log);
  });

  test("an archive goes as it is", async () => {
    const upload = zipOf(ONE);
    expect(await packLocation(join(folderWith({ "clan.zip": upload.bytes }), "clan.zip"))).toEqual(upload);
  });

  test("too much work is refused with the name of the largest file", async () => {
    const folder = folderWith({ ...ONE, "demo.mp4": "" });
    truncateSync(join(folder, "demo.mp4"), 2 ** 27);
    expect((await refusalOf(packLocation(folder))).message).toMatch(/largest is demo\.mp4/);
  });
});
