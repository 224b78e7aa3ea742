import { basename } from "node:path";
import { expect, test } from "vitest";
import { packageNameOf } from "./names.ts";

test.each([
  ["clans/vikings", "vikings"],
  ["clans/vikings/", "vikings"],
  ["clans/vikings.v2", "vikings.v2"],
  ["Vikings.TS", "Vikings"],
  ["vikings.tar.gz", "vikings"],
  ["C:\\Users\\ada\\vikings.zip", "vikings"],
  ["vikings/index.ts", "vikings"],
  ["vikings/src/index.js", "vikings"],
  ["vikings/.git", "vikings"],
  ["git@example.com:vikings.git", "vikings"],
  ["https://example.com/class/vikings.git/", "vikings"],
  ["index.ts", "index"],
  [".", basename(process.cwd())],
  ["./index.ts", basename(process.cwd())],
  ["src/index.ts", basename(process.cwd())],
  ["", "package"],
])("%j is called %j", (location, name) => {
  expect(packageNameOf(location)).toBe(name);
});
