import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundlePackage, packLocation, readLocation, readUpload, typeCheck, type SourcePackage } from "./index.ts";
import { MAX_SOURCE_BYTES } from "./limits.ts";
import { contentOf } from "./read/listing.ts";
import { selectSource } from "./read/select.ts";
import { PACKAGE_FORMS } from "./test-package-forms.ts";
import { CODE, folderWith, sourceOf, zipOf, type Files } from "./test-packages.ts";

const PROJECT = { "src/index.ts": 'export { default } from "./army";', "src/army.ts": CODE };
const HUGE = " ".repeat(MAX_SOURCE_BYTES + 1);
const many = (count: number, folder: string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}${index}.js`, ""]));

const bundled = (source: SourcePackage) => bundlePackage(source, []);
const bundledZip = async (files: Files) => bundled(await readUpload(zipOf(files)));
const refusal = (message: RegExp) => ({
  program: { problem: { file: "index.ts", message: expect.stringMatching(message) } },
});

test.each(PACKAGE_FORMS)("generated documentation changes nothing in a %s", async (_, read) => {
  const source = await read({ ...PROJECT, "docs/index.html": "", "docs/assets/search.js": HUGE });
  expect(await bundled(source)).toEqual(await bundled(sourceOf(PROJECT)));
});

test.each<[string, Files]>([
  ["a large file beside the source", { "src/table.ts": HUGE }],
  ["large declarations", { "src/generated.d.ts": HUGE }],
  ["600 small files", many(600, "report/")],
  ["a large file that only a test imports", { "test/a.test.ts": 'import "./cases.json";', "test/cases.json": HUGE }],
])("%s changes nothing", async (_, more) => {
  expect(await bundledZip({ ...PROJECT, ...more })).toEqual(await bundled(sourceOf(PROJECT)));
});

test("an import that is commented out counts for nothing, and crowds out no other", async () => {
  const index = '// import "./table.json";\nexport { default } from "./army.ts";';
  for (const table of [HUGE, HUGE.slice(200)]) {
    const { program } = await bundledZip({ "index.ts": index, "army.ts": CODE + " ".repeat(500), "table.json": table });
    expect(program).toHaveProperty("code");
  }
});

test.each<[string, Files]>([
  ["docs", { "docs/main.js": "", "docs/search.js": "" }],
  ["any folder with a page", { "api/index.html": "", "api/assets/main.js": "" }],
])("the scripts in %s are not taken for the entry", async (_, more) => {
  expect((await readUpload(zipOf({ "vikings.js": CODE, ...more }))).entry).toBe("vikings.js");
});

test("declarations that nothing imports are still checked against, beside files that have no room", async () => {
  const files = { "index.ts": "export default LIMIT;", "globals.d.ts": "declare const LIMIT: number;" };
  expect(await typeCheck(await readUpload(zipOf({ ...files, ...many(600, "docs/") })), {})).toEqual([]);
});

test("what is imported is held to the limits, and what passes them is not even read", async () => {
  const unread = { size: MAX_SOURCE_BYTES, read: () => Promise.reject(new Error("It was read.")) };
  const listing = new Map([
    ["index.ts", contentOf(Buffer.from('import "./table";'))],
    ["table.ts", unread],
  ]);
  const { source } = await selectSource(listing);
  expect(await bundled({ ...source, name: "" })).toMatchObject(refusal(/2\.1 MB.*limit is 2 MB.*file, table\.ts/));

  const withImports = (files: Files): Files => ({
    ...files,
    "index.ts": Object.keys(files)
      .map((path) => `import "./${path}";`)
      .join("\n"),
  });
  expect((await bundledZip(withImports(many(499, "")))).program).toHaveProperty("code");
  expect(await bundledZip(withImports(many(500, "")))).toMatchObject(refusal(/501 source files.*limit is 500/));
});

test.each([
  ["a file", "./bob.ts", /bob\.ts is a link that leads outside/],
  ["a folder", "./shared/index.ts", /shared is a link that leads outside/],
])("a link to %s outside is never followed, and is refused only if it is imported", async (_, specifier, message) => {
  function linked(index: string): string {
    const folder = folderWith({ "ada/index.ts": index, "bob/index.ts": CODE });
    symlinkSync("../bob/index.ts", join(folder, "ada/bob.ts"));
    symlinkSync("../bob", join(folder, "ada/shared"));
    return join(folder, "ada");
  }
  expect([...(await readLocation(linked(CODE))).files.keys()]).toEqual(["index.ts"]);
  expect(Object.keys(unzipSync((await packLocation(linked(CODE))).bytes))).toEqual(["index.ts"]);
  expect(await bundled(await readLocation(linked(`import "${specifier}";`)))).toMatchObject(refusal(message));
  await expect(packLocation(linked(`import "${specifier}";`))).rejects.toThrow(message);
});

test("an empty file is warned of only if it is imported", async () => {
  const { warnings } = await bundledZip({ ...PROJECT, "src/army.ts": "\n", "src/draft.ts": "" });
  expect(warnings).toMatchObject([{ file: "src/army.ts", message: expect.stringContaining("is empty") }]);
});
