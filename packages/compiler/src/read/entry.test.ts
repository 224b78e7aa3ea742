import { expect, test } from "vitest";
import { CODE, refusalOf, zipOf } from "../test-packages.ts";
import { readUpload } from "./upload.ts";

function read(paths, manifest?) {
  const files = Object.fromEntries(paths.split(" ").map((path) => [path, CODE]));
  const text = typeof manifest === "object" ? JSON.stringify(manifest) : manifest;
  return readUpload(zipOf(text === undefined ? files : { ...files, "package.json": text }));
}

test.each([
  ["index.ts other.ts", undefined, "index.ts"],
  ["src/index.js src/other.js", undefined, "src/index.js"],
  ["Vikings.ts", undefined, "Vikings.ts"],
  ["INDEX.TS other.ts", undefined, "INDEX.TS"],
  ["index.js index.ts", undefined, "index.ts"],
  ["clan.js clan.ts clan.d.ts", undefined, "clan.ts"],
  ["index.js src/index.ts", undefined, "src/index.ts"],
  ["clan.ts clan.test.ts tests/helper.ts vitest.config.ts types.d.ts .eslintrc.js", undefined, "clan.ts"],
  ["latest.ts contest.spec.ts", undefined, "latest.ts"],
  ["a/b/c/index.ts a/b/c/other.ts a/notes.pdf", undefined, "index.ts"],
  ["a/src/index.ts a/README.md", undefined, "src/index.ts"],
  ["test/clan.ts test/clan.test.ts", undefined, "clan.ts"],
  ["build/index.js build/other.js", undefined, "index.js"],
  ["a/index.ts a/other.ts results.json", undefined, "a/index.ts"],
  ["a\\src\\index.ts a\\src\\other.ts", undefined, "src/index.ts"],
  ["a/clan.ts __MACOSX/a/._clan.ts a/._clan.ts a/node_modules/x/index.js a/.git/x.js", undefined, "clan.ts"],
  ["src/clan.ts dist/index.js", undefined, "src/clan.ts"],
  ["index.ts src/clan.ts", { main: "src/clan.ts" }, "src/clan.ts"],
  ["index.ts src/clan.ts", { main: ".\\src\\Clan" }, "src/clan.ts"],
  ["a.ts b.ts", { main: "b.js" }, "b.ts"],
  ["a.ts b.ts", { exports: { ".": { types: "./a.ts", import: "./b.ts" } } }, "b.ts"],
  ["src/index.ts src/a.ts dist/index.js", { main: "dist/index.js" }, "src/index.ts"],
  ["src/index.ts src/a.ts", { main: "dist/index.js" }, "src/index.ts"],
  ["src/index.js src/a.js dist/bundle.js", { main: "dist/bundle.js" }, "src/index.js"],
  ["src/a.ts src/b.ts dist/src/b.js", { main: "dist/src/b.js" }, "src/b.ts"],
  ["src/a.js src/b.js dist/b.js", { main: "dist/b.js" }, "src/b.js"],
  ["src/a.ts src/b.ts lib/b.js", { main: "lib/b.js" }, "src/b.ts"],
  ["lib/a.js lib/b.js", { main: "lib/b.js" }, "lib/b.js"],
  ["dist/a.js dist/b.js dist/b.d.ts", { main: "dist/b.js" }, "dist/b.js"],
  ["dist/b.js scripts/release.js", { main: "dist/b.js" }, "dist/b.js"],
  ["dist/index.js dist/a.js", {}, "dist/index.js"],
  ["src/index.ts src/a.ts", { main: "index.js" }, "src/index.ts"],
  ["index.ts a.ts", { main: "../../a.ts", exports: 7 }, "index.ts"],
  ["index.ts a.ts", "null", "index.ts"],
  ["clan.ts", "{ broken", "clan.ts"],
])("of %s, with package.json %j, the entry is %s", async (paths, manifest, entry) => {
  const source = await read(paths, manifest);
  expect(source.entry).toBe(entry);
  expect(source.files.get(entry)).toBe(CODE);
});

test.each([
  ["a.ts b.ts", undefined, /any of a\.ts, b\.ts\. Name/],
  ["index.ts src/index.ts", undefined, /any of index\.ts, src\/index\.ts/],
  ["old/index.ts new/index.ts", undefined, /any of new\/index\.ts, old\/index\.ts/],
  ["src/a.ts src/b.ts dist/bundle.js", { main: "dist/bundle.js" }, /any of src\/a\.ts, src\/b\.ts/],
])("of %s, with package.json %j, no entry is guessed", async (paths, manifest, message) => {
  expect((await refusalOf(read(paths, manifest))).message).toMatch(message);
});

test("an index that hands on to src/index is the entry", async () => {
  const source = await readUpload(zipOf({ "index.js": 'export { default } from "./src";', "src/index.ts": CODE }));
  expect(source.entry).toBe("index.js");
});

test("a broken package.json is reported at its line when the entry depends on it", async () => {
  expect(await refusalOf(read("a.ts b.ts", '{\n  "main": "a.ts",\n}'))).toMatchObject({
    file: "package.json",
    line: 3,
    message: expect.stringContaining("not valid JSON"),
  });
});

test("package.json counts in any letter case", async () => {
  const source = await readUpload(zipOf({ "index.ts": CODE, "a.ts": CODE, "Package.JSON": '{ "main": "a.ts" }' }));
  expect(source.entry).toBe("a.ts");
});
