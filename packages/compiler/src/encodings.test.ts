import { describe, expect, test } from "vitest";
import { bundlePackage, readUpload } from "./index.ts";
import { PACKAGE_FORMS, bytesOf } from "./test-package-forms.ts";
import { CODE, fileOf, refusalOf, zipOf } from "./test-packages.ts";

/** 北方勇士, "warriors of the north". */
const GBK = "\xb1\xb1\xb7\xbd\xd3\xc2\xca\xbf";
const bundleFile = async (bytes: Uint8Array | string) => bundlePackage(await readUpload(fileOf("a.ts", bytes)), []);

test.each([
  ["GBK", GBK],
  ["Shift JIS", "\x82\xb3\x82\xde\x82\xe7\x82\xa2\x82\xcc\x8c\x52\x92\x63"],
  ["EUC-KR", "\xbf\xeb\xb0\xa8\xc7\xd1 \xc0\xfc\xbb\xe7\xb5\xe9"],
  ["Windows-1251", "\xd1\xe5\xe2\xe5\xf0\xed\xfb\xe5 \xe2\xee\xe8\xed\xfb"],
  ["Windows-1252", "Se\xf1ores de la Monta\xf1a"],
])("a text in %s is accepted, with a warning that names it", async (encoding, text) => {
  const { program, warnings } = await bundleFile(bytesOf(`\nexport default "${text}";\n`));
  expect(program).toHaveProperty("code");
  expect(warnings).toMatchObject([{ severity: "warning", file: "a.ts", line: 2 }]);
  expect(warnings[0]!.message).toMatch(new RegExp(`encoding ${encoding}.*save it as UTF-8`));
});

test("a comment in Latin-1 changes neither the verdict nor the hash that it has had", async () => {
  const { program, sourceHash } = await bundleFile(bytesOf(`// caf\xe9\n${CODE}`));
  expect(program).toHaveProperty("code");
  expect(sourceHash).toBe("39bbd140b2f7df4cbd3eac9be25e44be3cb27e35017f6a027b5ff30363ad4d04");
});

test.each([
  ["UTF-8", Buffer.from('export default "北方";')],
  ["UTF-16 with its mark", Buffer.from('\ufeffexport default "北方";', "utf16le")],
  ["a zero in a string", Buffer.from('export default "\0";')],
])("%s gives no warning", async (_, bytes) => {
  expect(await bundleFile(bytes)).toMatchObject({ program: { code: expect.any(String) }, warnings: [] });
});

test("a file whose letters were lost before it was saved as UTF-8 is warned of", async () => {
  expect((await bundleFile('export default "K\ufffdmpfer";')).warnings[0]!.message).toContain("Type them again");
});

test.each([
  ["a variable's name", bytesOf(`const ${GBK} = 1;\n${CODE}`), /encoding GBK.*UTF-8/],
  ["an import", bytesOf(`import "./${GBK}.ts";\n${CODE}`), /encoding GBK.*UTF-8/],
  [
    "a letter whose second byte is a backslash",
    bytesOf('export default "\x82\xb3\x82\xde\x82\xe7\x82\xa2\x82\xcc\x94\x5c";'),
    /Shift JIS/,
  ],
  ["UTF-16 without its mark", Buffer.from(CODE.repeat(3), "utf16le"), /encoding UTF-16.*UTF-8/],
  ["a mistake beside such a comment", bytesOf("export default ; // caf\xe9"), /Unexpected ";"/],
])("the error for %s has its true cause", async (_, bytes, message) => {
  expect((await bundleFile(bytes)).program).toMatchObject({
    problem: { file: "a.ts", line: 1, message: expect.stringMatching(message) },
  });
});

const IMPORTER = 'export { default } from "./北方勇士.ts";';

// macOS has no file names but UTF-8.
describe.each(PACKAGE_FORMS.filter(([form]) => form === "zip" || process.platform === "linux"))(
  "names in GBK, in a %s",
  (_, read) => {
    test("are named as the reason why an import finds no file", async () => {
      const { program } = await bundlePackage(await read({ "index.ts": IMPORTER, [`${GBK}.ts`]: CODE }), []);
      expect(program).toMatchObject({
        problem: { file: "index.ts", message: expect.stringMatching(/encoding GBK.*as UTF-8/) },
      });
    });

    test("are not quoted garbled", async () => {
      const { message } = await refusalOf(read({ "a.ts": CODE, [`${GBK}.ts`]: CODE }));
      expect(message).toMatch(/^The entry could be any of a\.ts, \?+\.ts\.\p{ASCII}*encoding GBK/u);
    });

    test("do no harm on the enclosing folder or a document", async () => {
      const source = await read({ [`${GBK}/index.ts`]: CODE, [`${GBK}/${GBK}.pdf`]: "" });
      expect(await bundlePackage(source, [])).toMatchObject({ program: { code: expect.any(String) }, warnings: [] });
    });

    test("give only a warning on the entry", async () => {
      const { program, warnings } = await bundlePackage(await read({ [`${GBK}.ts`]: CODE }), []);
      expect(program).toHaveProperty("code");
      expect(warnings).toMatchObject([{ message: expect.stringContaining("encoding GBK") }]);
    });
  },
);

test("a name whose bytes a browser has lost is still put down to its encoding", async () => {
  const source = await readUpload(zipOf({ "index.ts": IMPORTER, "\ufffd\ufffd.ts": CODE }));
  expect((await bundlePackage(source, [])).program).toMatchObject({
    problem: { message: expect.stringMatching(/old encoding.*as UTF-8/) },
  });
});

test("a zip's name in its own old encoding, that of DOS, matches its import", async () => {
  const [, readZip] = PACKAGE_FORMS.find(([form]) => form === "zip")!;
  const source = await readZip({ "index.ts": 'export { default } from "./Bär.ts";', "B\x84r.ts": CODE });
  expect(await bundlePackage(source, [])).toMatchObject({ program: { code: expect.any(String) }, warnings: [] });
});
