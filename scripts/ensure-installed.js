// Lets `npm start` and `npm test` be the only command in a fresh clone. It runs on the machine's own Node.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
  // No dependency needs its install script, and older versions of npm would run them all.
  execSync("npm ci --include=dev --ignore-scripts --loglevel=error", { stdio: "inherit" });
}
