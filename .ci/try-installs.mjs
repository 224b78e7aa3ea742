// Does what the README tells an instructor to do, and the starter a student. It runs on Node 20, in a folder that
// .ci/pack has filled.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

const SERVER_PACKAGES = ["fastify", "@prisma", "@electric-sql", "bullmq", "ioredis", "pg"];
const PASSWORD = crypto.randomUUID();
const REPEATABLE_JSON = ["--seed", "installed", "--json"];

/** @returns {Promise<string>} */
async function run(cwd, [command, ...args], input = "") {
  const running = promisify(execFile)(command, args, { cwd, timeout: 600_000 });
  running.child.stdin.end(input);
  const { stdout } = await running;
  console.log(`${process.uptime().toFixed(0).padStart(4)} s  ${cwd}: ${[command, ...args].join(" ")}`);
  return stdout;
}

/** @returns {Promise<any>} */
async function call(url, token, body) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const response = await fetch(url, body && { method: "POST", headers, body: JSON.stringify(body) });
  assert.ok(response.ok, `${url}: ${response.status}`);
  return response.json();
}

/** @returns {void} */
function assertPlayed(json) {
  const { rounds, standings } = JSON.parse(json);
  assert.ok(rounds.length > 0 && standings.length > 1);
  assert.deepEqual(
    rounds.flatMap((round) => round.faults),
    [],
  );
}

/** @returns {Promise<void>} */
async function withServer(cwd, clanmelee, use) {
  const server = spawn(clanmelee, ["serve", "--port", "0"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const [banner] = await Promise.race([once(server.stdout, "data"), closed]);
    const link = new URL(/http\S+\/setup\?token=\S+/.exec(banner)[0]);
    const script = /<script[^>]* src="(.+?)"/.exec(await (await fetch(link)).text())[1];
    assert.match((await fetch(new URL(script, link))).headers.get("content-type"), /javascript/);
    const account = { name: "Grace", email: "grace@example.edu", password: PASSWORD };
    const { token } = await call(`${link.origin}/api/setup`, "", { token: link.searchParams.get("token"), ...account });
    await use(link.origin, token);
  } finally {
    server.kill();
  }
  assert.deepEqual(await closed, [0, null]);
}

/** @returns {Promise<void>} */
async function tryAsStudent(url, instructor, unzip) {
  const course = await call(`${url}/api/courses`, instructor, { name: "Patterns" });
  await call(`${url}/api/courses/${course.id}/tournaments`, instructor, { name: "Melee", game: "melee" });
  const zip = await (await fetch(`${url}/api/games/melee/starter.zip`)).arrayBuffer();
  for (const [path, bytes] of Object.entries(unzip(new Uint8Array(zip)))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }

  const npm = (args, input) => run("melee-starter", ["npm", ...args], input);
  await npm(["install"]);
  assert.deepEqual(
    SERVER_PACKAGES.filter((name) => existsSync(join("melee-starter/node_modules", name))),
    [],
  );
  for (const script of ["test", "typecheck", "check"]) await npm(["run", script]);
  assertPlayed(
    await npm(["run", "-s", "evaluate", "--", "--hit-points", "100", ...REPEATABLE_JSON, "--report", "../kit.html"]),
  );
  const account = ["--code", course.joinCode, "--name", "Ada", "--email", "ada@example.edu"];
  await npm(["run", "login", "--", url, ...account], PASSWORD);
  const receipt = await npm(["run", "submit"]);
  assert.match(receipt, /Version 1 is accepted, and entered/);
  assert.ok(Number(/([\d,]+) bytes/.exec(receipt)[1].replaceAll(",", "")) < 50_000, receipt);
}

/** @returns {Promise<void>} */
async function tryCommands(cwd, clanmelee) {
  await run(cwd, [clanmelee, "new", "my-clan"]);
  const flags = ["--examples", "--hit-points", "100,1000", "--report", "report.html", ...REPEATABLE_JSON];
  assertPlayed(await run(cwd, [clanmelee, "evaluate", "my-clan", ...flags]));
  assert.match(readFileSync(join(cwd, "report.html"), "utf8"), /Owls/);
}

/** @returns {Promise<void>} */
async function tryTarball(tarball) {
  await run(".", ["npm", "install", "--global", "--prefix", "tarball", tarball]);
  const clanmelee = resolve("tarball/bin/clanmelee");
  const { unzipSync } = createRequire(resolve("tarball/lib/node_modules/clanmelee/package.json"))("fflate");
  await tryCommands("tarball", clanmelee);
  await withServer("tarball", clanmelee, async (url, instructor) => {
    await tryAsStudent(url, instructor, unzipSync);
    // One starter's copy of the command stands for all, since they are the same.
    for (const { id, examples } of await call(`${url}/api/games`)) {
      assert.ok(examples.length > 0, `${id} has no examples.`);
      await run("tarball", [clanmelee, "new", id, "--game", id]);
      await run("tarball", [resolve("melee-starter/node_modules/.bin/clanmelee"), "check", id, "--game", id]);
    }
    await run("tarball", [clanmelee, "backup", "backup.gz"]);
  });
}

/** @returns {Promise<void>} */
async function installIn(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, ["npm", "install", source]);
}

/** @returns {Promise<void>} */
async function tryGit() {
  await installIn("git", `git+file://${resolve("clanmelee.git")}`);
  const clanmelee = resolve("git/node_modules/.bin/clanmelee");
  await tryCommands("git", clanmelee);
  await withServer("git", clanmelee, (url) => call(`${url}/readyz`));
}

/** @returns {Promise<void>} */
async function trySdk(tarball) {
  await installIn("sdk", tarball);
  const { exports } = JSON.parse(readFileSync("sdk/node_modules/@clanmelee/sdk/package.json", "utf8"));
  assert.ok("./testing" in exports);
  for (const [subpath, { types }] of Object.entries(exports)) {
    assert.ok(existsSync(join("sdk/node_modules/@clanmelee/sdk", types)));
    await run("sdk", ["node", "--input-type=module", "-e", `import "${join("@clanmelee/sdk", subpath)}"`]);
  }
}

assert.notEqual(process.getuid(), 0);
const tarballOf = (pattern) => resolve(readdirSync(".").find((name) => pattern.test(name)));
const outcomes = await Promise.allSettled([
  tryTarball(tarballOf(/^clanmelee-\d/)),
  tryGit(),
  trySdk(tarballOf(/^clanmelee-sdk-/)),
]);
const failures = outcomes.flatMap((outcome) => outcome.reason ?? []);
if (failures.length > 0) throw new AggregateError(failures);
console.log(`Every way of installing works, on Node ${process.versions.node}.`);
