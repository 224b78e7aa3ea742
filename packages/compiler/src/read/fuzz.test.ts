import * as fc from "fast-check";
import { expect, test } from "vitest";
import { damaged } from "../../../../test/support/damage.ts";
import { PackageError } from "../package-error.ts";
import type { SourcePackage } from "../source-package.ts";
import { fileOf, folderWith, tarOf, tgzOf, zipOf } from "../test-packages.ts";
import { contentOf } from "./listing.ts";
import { readLocation } from "./location.ts";
import { readOwnWork } from "./own-work.ts";
import { packLocation } from "./pack.ts";
import { selectSource } from "./select.ts";
import { readUpload } from "./upload.ts";

const PROJECT = {
  "clan/package.json": '{"main": "dist/index.js"}',
  "clan/src/index.ts": 'export { default } from "./army.ts";',
  "clan/src/army.ts": "export default class Army {}",
  [`clan/${"long/".repeat(30)}näme.md`]: "Notes",
};

/** Undefined if the package is refused. Any other error would be taken for the platform's. */
const outcomeOf = (reading: Promise<SourcePackage>) =>
  reading.then(
    ({ entry, files }) => ({ entry, files }),
    (error) => {
      if (!(error instanceof PackageError)) throw error;
    },
  );

test.each([
  ["zip", zipOf(PROJECT), true],
  ["stored zip", zipOf(PROJECT, 0), true],
  ["tgz", tgzOf(PROJECT), true],
  ["tar", tarOf(PROJECT), false],
])("a damaged %s is read or refused, and a grader can open it", async (_, { fileName, bytes }, hasChecksums) => {
  await fc.assert(
    fc.asyncProperty(damaged(bytes), async (file) => {
      const texts = (await outcomeOf(readUpload(fileOf(fileName, file))))?.files.values() ?? [];
      if (hasChecksums) expect(Object.values(PROJECT)).toEqual(expect.arrayContaining([...texts]));
      expect((await readOwnWork(fileOf(fileName, file))).size).toBeGreaterThan(0);
    }),
  );
});

const folder = fc.constantFrom("src", "dist", "lib", "test", "vendor", "node_modules", ".git", "é x", "__proto__", "7");
const name = fc.constantFrom(
  "index.ts",
  "index.js",
  "a.ts",
  "a.js",
  "B.TS",
  "a.d.ts",
  "a.test.ts",
  "a.json",
  "package.json",
  ".a.ts",
  "a.md",
);
const path = fc.tuple(fc.array(folder, { maxLength: 2 }), name).map((parts) => parts.flat().join("/"));
const text = fc.oneof(
  fc.constantFrom("", "null", "{"),
  path.map((target) => `import "./${target}";`),
  fc.record({ main: path, exports: fc.jsonValue({ maxDepth: 2 }) }).map((manifest) => JSON.stringify(manifest)),
);

test("any files are the same package as a folder, a zip, a tarball, or packed by submit", async () => {
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, text, { minKeys: 1, maxKeys: 6 }), async (files) => {
      const onDisk = folderWith(files);
      const expected = await outcomeOf(readLocation(onDisk));
      const enclosed = Object.fromEntries(Object.entries(files).map(([path, text]) => [`work/${path}`, text]));
      for (const upload of [zipOf(files), tgzOf(files), zipOf(enclosed)]) {
        expect(await outcomeOf(readUpload(upload))).toEqual(expected);
      }
      // Without the build output, a further folder may enclose the rest.
      const packed = await outcomeOf(packLocation(onDisk).then(readUpload));
      expect(packed?.files.get(packed.entry)).toBe(expected?.files.get(expected.entry));
    }),
  );
});

const filesFrom = (count: number, file: (index: number) => [string, string]) =>
  Array.from({ length: count }, (_, index) => file(index));

test.each([
  ["a chain of JSON files", "", filesFrom(490, (index) => [`${index}.json`, `"./${index + 1}.json"`])],
  [
    "a package.json in each enclosing folder",
    "a/".repeat(400),
    filesFrom(400, (depth) => [`${"a/".repeat(depth)}package.json`, "{}"]),
  ],
])("%s does not multiply the work for each further file", async (_, home, files) => {
  const unused = filesFrom(4000, (index) => [`${home}dist/${"a/".repeat(100)}${index}.js`, ""]);
  const all = [...files, ...unused, [`${home}index.ts`, 'import "./0.json";']];
  const before = process.cpuUsage();
  const { source } = await selectSource(new Map(all.map(([path, text]) => [path, contentOf(Buffer.from(text))])));
  expect(source.entry).toBe(`${home}index.ts`);
  expect(process.cpuUsage(before).user).toBeLessThan(2_000_000);
});
