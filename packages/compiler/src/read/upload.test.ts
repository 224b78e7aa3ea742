import { gzipSync } from "node:zlib";
import { MEGABYTE } from "@clanmelee/engine/units";
import { zipSync } from "fflate";
import { WriteEntry } from "tar";
import { describe, expect, test } from "vitest";
import { MAX_EXPANDED_BYTES, MAX_SOURCE_BYTES, MAX_UPLOAD_BYTES } from "../limits.ts";
import { CODE, fileOf, refusalOf, tarOf, tgzOf, zipOf } from "../test-packages.ts";
import { readUpload } from "./upload.ts";

const CENTRAL_HEADER = "PK\x01\x02";
const FIELD = { flags: 8, method: 10, checksum: 16, size: 24 };

/** Overwrites two bytes of a field that describes the zip's last file. */
function patched({ bytes }, field, value) {
  bytes.writeUInt16LE(value, bytes.lastIndexOf(CENTRAL_HEADER) + FIELD[field]);
  if (field === "size") bytes.writeUInt16LE(0, bytes.lastIndexOf(CENTRAL_HEADER) + FIELD.size + 2);
  return fileOf("clan.zip", bytes);
}

const renamed = ({ bytes }, from, to) =>
  fileOf("clan.zip", Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1"));
const cut = ({ fileName, bytes }, length) => fileOf(fileName, bytes.subarray(0, length));
const link = (type, path, linkpath) => new WriteEntry({ type, path, linkpath });
const zipLink = (target) =>
  fileOf(
    "clan.zip",
    zipSync({ "a.txt": Buffer.from(CODE), "index.ts": [Buffer.from(target), { os: 3, attrs: 0o120777 * 2 ** 16 }] }),
  );
const manyFiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [i ? `f${i}.ts` : "index.ts", ""]));
const ONE = { "index.ts": CODE };

describe("accepts", () => {
  test.each([
    ["one file", () => fileOf("clan.ts", CODE)],
    ["a file that Notepad renamed", () => fileOf("clan.ts.txt", CODE)],
    ["a byte-order mark and CRLF", () => fileOf("clan.ts", `\ufeff${CODE.replace("\n", "\r\n")}`)],
    ["UTF-16", () => fileOf("clan.ts", Buffer.from(`\ufeff${CODE}`, "utf16le"))],
    ["big-endian UTF-16", () => fileOf("clan.ts", Buffer.from(`\ufeff${CODE}`, "utf16le").swap16())],
    ["a zip named as a tarball", () => fileOf("clan.tgz", zipOf(ONE).bytes)],
    ["a tarball named as source", () => fileOf("clan.ts", tgzOf(ONE).bytes)],
    ["a plain tar", () => tarOf({ "./index.ts": CODE })],
    ["the same file twice", () => renamed(zipOf({ ...ONE, "indeX.ts": CODE }), "indeX", "index")],
    ["a link within a zip", () => zipLink("a.txt")],
    ["a hard link within a tar", () => tarOf({ "a/b.txt": CODE }, link("Link", "a/index.ts", "a/b.txt"))],
    ["any link in node_modules", () => tarOf(ONE, link("SymbolicLink", "node_modules/sdk", "/opt/sdk"))],
    [
      "damage in node_modules, which is never inflated",
      () => patched(zipOf({ ...ONE, "node_modules/a.js": CODE }), "checksum", 0),
    ],
    [
      "large files that are no source",
      () =>
        zipOf({
          ...ONE,
          ...Object.fromEntries(
            ["results.json", "dist/a.js", ".git/a.js", "a.pdf"].map((path) => [path, Buffer.alloc(MAX_SOURCE_BYTES)]),
          ),
        }),
    ],
    ["500 files", () => zipOf({ ...manyFiles(500), ...ONE })],
    ["2 MB of source", () => zipOf({ ...ONE, "a.ts": " ".repeat(MAX_SOURCE_BYTES - CODE.length) })],
  ])("%s", async (_, upload) => {
    const { files, entry } = await readUpload(upload());
    expect(files.get(entry)).toBe(CODE);
  });

  test("a comment in a legacy encoding, without losing the line after it", async () => {
    const { files } = await readUpload(fileOf("a.ts", Buffer.from(`// caf\xe9\n${CODE}`, "latin1")));
    expect(files.get("a.ts")).toBe(`// caf\ufffd\n${CODE}`);
  });

  test("names as macOS zips them: decomposed, and in UTF-8 without saying so", async () => {
    const { entry } = await readUpload(patched(zipOf({ "Ka\u0308mpfer.ts": CODE }), "flags", 0));
    expect(entry).toBe("K\u00e4mpfer.ts");
  });

  test("JSON and build folders that the source imports, and no others", async () => {
    const { files } = await readUpload(
      zipOf({
        "index.js": 'import "./build/army.js";',
        "build/army.js": 'import "../sizes.json";',
        "sizes.json": "1",
        "other.json": "2",
        "dist/index.js": "",
      }),
    );
    expect([...files.keys()]).toEqual(["build/army.js", "index.js", "sizes.json"]);
  });
});

test.each([
  ["an empty file", () => fileOf("clan.zip", ""), /clan\.zip is empty/],
  ["an empty zip", () => zipOf({}), /package is empty/],
  ["an empty tarball", () => fileOf("clan.tgz", gzipSync(Buffer.alloc(1024))), /no tar archive with files/],
  ["a Java file", () => fileOf("Clan.java", "class Clan {}"), /Java \(Clan\.java\)/],
  ["a Java project", () => zipOf({ "src/Clan.java": "", "pom.xml": "" }), /Java \(src\/Clan\.java\)/],
  ["a RAR named as a zip", () => fileOf("clan.zip", "Rar!\x1a\x07\x01\0"), /RAR archive.*Send a \.zip/],
  ["a 7z", () => fileOf("clan.7z", Buffer.from("377abcaf271c0004", "hex")), /7z archive/],
  ["a zip in a zip", () => zipOf({ "inner.zip": zipOf(ONE).bytes }), /another archive \(inner\.zip\)/],
  ["only documents", () => zipOf({ "report.docx": "", "types.d.ts": "" }), /no source, only report\.docx/],
  ["a web page named as a zip", () => fileOf("clan.zip", "<html>"), /damaged or cut off/],
  ["a cut-off zip", () => cut(zipOf(ONE), -30), /damaged or cut off/],
  ["a cut-off tarball", () => cut(tgzOf(ONE), -10), /damaged or cut off/],
  ["a tar cut between files", () => cut(tarOf({ ...ONE, "a.ts": CODE }), 1024), /damaged or cut off/],
  ["a zip with one letter changed", () => renamed(zipOf(ONE, 0), "default 1", "default 2"), /wrong checksum/],
  ["an encrypted zip", () => patched(zipOf(ONE), "flags", 1), /password/],
  ["a zip in LZMA", () => patched(zipOf(ONE), "method", 14), /compression method/],
  ["two files of one name", () => renamed(zipOf({ ...ONE, "indeX.ts": "" }), "indeX", "index"), /two different files/],
  ["a path that climbs out", () => zipOf({ ...ONE, "a/../../b.ts": "" }), /outside the package/],
  ["a path that climbs out by backslashes", () => zipOf({ ...ONE, "..\\b.ts": "" }), /outside the package/],
  ["a drive letter", () => zipOf({ "C:\\index.ts": CODE }), /outside the package/],
  ["an absolute path", () => tarOf({ "/index.ts": CODE }), /outside the package/],
  ["a link out of a zip", () => zipLink("../a.ts"), /index\.ts is a link/],
  ["a link out of a tar", () => tarOf({}, link("SymbolicLink", "a.ts", "/a.ts")), /a\.ts is a link/],
  ["a hard link out of a tar", () => tarOf({}, link("Link", "b/a.ts", "../a.ts")), /a\.ts is a link/],
  ["a byte over 2 MB", () => zipOf({ "a.ts": " ".repeat(MAX_SOURCE_BYTES + 1) }), /2\.1 MB.*largest file, a\.ts/],
  [
    "a byte over 10 MB",
    () => fileOf("clan.zip", Buffer.alloc(MAX_UPLOAD_BYTES + 1)),
    /10\.1 MB, and the limit is 10 MB/,
  ],
  [
    "a zip bomb that claims to be small",
    () => patched(zipOf({ "index.ts": Buffer.alloc(3 * MEGABYTE) }), "size", 9),
    /too many bytes/,
  ],
  [
    "a gzip bomb",
    () =>
      fileOf(
        "clan.tgz",
        Buffer.concat(Array(MAX_EXPANDED_BYTES / MEGABYTE + 1).fill(gzipSync(Buffer.alloc(MEGABYTE)))),
      ),
    /expands to more than 100 MB/,
  ],
  ["a name with control characters", () => zipOf({ "a\0\x1b.doc": "" }), /only a\?\?\.doc/],
])("refuses %s", async (_, upload, message) => {
  expect(await refusalOf(readUpload(upload()))).toMatchObject({
    kind: "compile",
    severity: "error",
    message: expect.stringMatching(message),
  });
});
