import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bundlePackage, PackageError, readLocation, readUpload } from "./index.ts";
import { CODE, fileOf, folderWith, sourceOf, tarOf, tgzOf, zipOf } from "./test-packages.ts";

const PROJECT = {
  "src/index.ts": 'import { size } from "./kinds/Kämpfer.js";\nexport default `two\nlines of ${size}`;\n',
  "src/kinds/Kämpfer.ts": 'import sizes from "../../sizes.json";\nexport const size: number = sizes.large;\n',
  "sizes.json": '{\n"large": 900\n}\n',
};
const LEFT_OVERS = Object.entries({
  "package.json": '{ "main": "dist/index.js" }',
  "dist/index.js": CODE,
  "src/index.js": CODE,
  "test/index.test.ts": 'import "vitest";',
  "node_modules/a/index.js": CODE,
  "src/._index.ts": "\0",
  "README.md": "",
});
const SAVERS = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
];
const READERS = [zipOf, tarOf, tgzOf].map((pack) => (files) => readUpload(pack(files)));

test("every way of packing a project gives the same bundle and hash", async () => {
  const expected = await bundlePackage(sourceOf(PROJECT), []);
  expect(expected.program.code).toContain("900");
  const packing = fc.record({
    read: fc.constantFrom(...READERS, (files) => readLocation(folderWith(files))),
    save: fc.constantFrom(...SAVERS),
    folders: fc.array(fc.constantFrom("clan/", "My Clan (2)/", "src/", "test/", "dist/", "./"), { maxLength: 3 }),
    separator: fc.constantFrom("/", "\\"),
    form: fc.constantFrom("NFC", "NFD"),
    files: fc
      .subarray(LEFT_OVERS)
      .map((extra) => [...Object.entries(PROJECT), ...extra])
      .chain((all) => fc.shuffledSubarray(all, { minLength: all.length })),
  });
  await fc.assert(
    fc.asyncProperty(packing, async ({ read, save, folders, separator, form, files }) => {
      const spell = (path) => (folders.join("") + path).replaceAll("/", separator).normalize(form);
      const source = await read(Object.fromEntries(files.map(([path, text]) => [spell(path), save(text)])));
      expect(await bundlePackage(source, [])).toEqual(expected);
    }),
  );
});

test("one file has the same hash alone as in a folder", async () => {
  const uploads = [fileOf("Vikings.TS", CODE), zipOf({ "a/index.ts": CODE }), tgzOf({ "src/index.ts": CODE })];
  const hashes = await Promise.all(
    uploads.map(async (upload) => (await bundlePackage(await readUpload(upload), [])).sourceHash),
  );
  expect(new Set(hashes).size).toBe(1);
});

test("a corrupted upload gives a package that bundles or has a problem, or else a PackageError", async () => {
  const uploads = [
    zipOf(PROJECT),
    zipOf(PROJECT, 0),
    tarOf(PROJECT),
    tgzOf(PROJECT),
    fileOf("a.ts", PROJECT["src/index.ts"]),
  ];
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...uploads),
      changes,
      fc.option(fc.nat(), { freq: 2 }),
      async (upload, edits, end) => {
        const bytes = Buffer.from(upload.bytes);
        for (const [position, value] of edits) bytes[position % bytes.length] = value;
        const corrupted = fileOf(upload.fileName, bytes.subarray(0, end === null ? undefined : end % bytes.length));
        const outcome = await readUpload(corrupted).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(PackageError);
        else expect((await bundlePackage(outcome, [])).sourceHash).toMatch(/^[0-9a-f]{64}$/);
      },
    ),
    { numRuns: 1000 },
  );
});
