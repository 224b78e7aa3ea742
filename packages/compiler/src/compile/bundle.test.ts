import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { relative } from "node:path";
import { runInNewContext } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { describe, expect, onTestFinished, test } from "vitest";
import { CODE, folderWith, sourceOf } from "../test-packages.ts";
import { bundlePackage } from "./bundle.ts";

const SDK = "@clanmelee/sdk";
const bundle = (files) => bundlePackage(sourceOf(files), [SDK]);
const problemOf = async (files) => (await bundle(files)).program.problem;

function run({ code, problem }) {
  expect(problem).toBeUndefined();
  const module = { exports: {} };
  const require = (name) => ({ [SDK]: { one: 1 } })[name];
  runInNewContext(`(function (require, module, exports) {${code}\n})`, {}, "bundle.js")(
    require,
    module,
    module.exports,
  );
  return module.exports.default ?? module.exports;
}

const from = (specifier) => `import one from "${specifier}";\nexport default one;`;
const IS_STRICT = "(function () { return this === undefined ? 1 : 0; })()";

test.each([
  ["the SDK", { "a.ts": `export { one as default } from "${SDK}";` }],
  ["CommonJS", { "a.js": 'module.exports = require("./b").one;', "b.cjs": `exports.one = require(\`${SDK}\`).one;` }],
  [
    "CommonJS from TypeScript",
    { "a.ts": 'import one = require("./b.js"); export = one;', "b.js": "module.exports = 1;" },
  ],
  ["x.js as x.ts, over a stale x.js", { "a.ts": from("./b.js"), "b.js": "export default 0;", "b.ts": CODE }],
  ["x.mjs as x.mts", { "a.ts": from("./b.mjs"), "b.mts": CODE }],
  ["a folder's index", { "a.ts": from("./b"), "b/index.ts": CODE }],
  ["the index above", { "b/a.ts": from(".."), "index.ts": CODE }],
  ["an upper-case extension", { "A.TS": from("./b"), "b.TS": "export default 1 as number;" }],
  ["JSON", { "a.ts": 'import b from "./b.json" with { type: "json" }; export default b.one;', "b.json": '{"one":1}' }],
  ["a plain import of a type", { "a.ts": 'import { One } from "./b"; export default 1 as One;', "b.d.ts": "" }],
  [
    "a dynamic import of a named file",
    { "a.js": 'export default import("./b").then(({ default: one }) => one);', "b.js": CODE },
  ],
  ["a dynamic import of the SDK", { "a.js": `export default import("${SDK}").then(({ one }) => one);` }],
  [
    "a function and words that are only called require",
    { "a.js": 'const require = (x) => x.length; // import(x)\nexport default require("require(x)"[0]);' },
  ],
  ["a #! line", { "a.js": `#!/usr/bin/env node\n${CODE}` }],
  ["an entry with a star in its name", { "a*.ts": CODE }],
  ["TypeScript as strict", { "a.ts": `module.exports = ${IS_STRICT};` }],
  ["an ES module as strict", { "a.js": `export default ${IS_STRICT};` }],
  ["plain CommonJS as sloppy", { "a.js": "one = 1; module.exports = one;" }],
  [
    "fields as defined, whatever tsconfig.json says",
    {
      "a.ts": "class A { x?: number } export default Object.keys(new A()).length;",
      "tsconfig.json": '{"compilerOptions":{"useDefineForClassFields":false}}',
    },
  ],
  [
    "a file that the browser field would replace",
    { "a.ts": from("./b.js"), "b.js": CODE, "package.json": '{"browser":{"./b.js":false}}' },
  ],
])("bundles %s", async (_, files) => {
  expect(await run((await bundle(files)).program)).toBe(1);
});

test.each([
  ["const a = ;", /Unexpected ";"/],
  ["function f() {", /end of file.*missing bracket/],
  ["await 1;", /"await" cannot be used outside a function/],
  ['import "node:fs";', /part of Node.*only @clanmelee\/sdk and your own files/],
  ['try { require("fs"); } catch {}', /part of Node/],
  ['import "lodash";', /npm packages/],
  [`import "${SDK}/internal";`, /is not available/],
  ['import "#alias";', /is not available/],
  ['import "data:text/javascript,1";', /is not available/],
  ['import "Helper";', /write "\.\/Helper\.ts"/],
  ['import "./helper.js";', /upper and lower case.*"\.\/Helper\.ts"/],
  ['import "./missing";', /matches no .* file/],
  ['import "../../other";', /outside the package/],
  [`import ${JSON.stringify(import.meta.filename)};`, /outside the package/],
  [
    'export { two } from "./Helper.js"; import { three } from "./Helper"; three();',
    /No matching export in "src\/Helper\.ts"/,
  ],
  ["e\0x\0p\0", /save it as UTF-8/],
])("explains %j", async (line, message) => {
  const files = {
    "src/a.ts": 'import "./b";',
    "src/b.ts": `// first line\n${line}\n`,
    "src/Helper.ts": CODE,
    "package.json": '{"imports":{"#alias":"./src/Helper.ts"}}',
  };
  expect(await problemOf(files)).toEqual({
    kind: "compile",
    severity: "error",
    message: expect.stringMatching(message),
    file: "src/b.ts",
    line: 2,
  });
});

test.each([
  "import(name)",
  "try { require(name) } catch {}",
  "import(`HOST/${name}.js`)",
  'import/**/("HOST/" + name)',
  "require(`HOST/${name}`)",
  '(require)("HOST/" + name)',
  'require?.("HOST/" + name)',
  'requ\\u0069re("HOST/" + name)',
  'var module; module.require("HOST/" + name)',
  'enum E { name = "req" + "uire" }; module[E.name]("HOST/" + name)',
])("refuses %s without searching the host's disk", async (call) => {
  const host = `./${relative(process.cwd(), folderWith({ "secret.js": CODE }))}`;
  expect(await problemOf({ "a.ts": `// first line\n${call.replace("HOST", host)}` })).toMatchObject({
    message: expect.stringContaining("cannot be computed"),
    file: "a.ts",
    line: 2,
  });
});

test("a stack trace names the class, and maps to the student's file and line despite a source map of their own", async () => {
  const ownMap = btoa(JSON.stringify({ version: 3, sources: ["elsewhere.ts"], mappings: "AAAA;AAAA;AAAA" }));
  const { program } = await bundle({
    "src/a.ts": 'import { Berserker } from "./kinds/b";\nexport default new Berserker();',
    "src/kinds/b.ts": `export class Berserker {\n  decide(): Error {\n    return new Error();\n  }\n}\n//# sourceMappingURL=data:application/json;base64,${ownMap}`,
  });
  const [, line, column] = /Berserker\.decide \(bundle\.js:(\d+):(\d+)/.exec(run(program).decide().stack);
  const map = new TraceMap(program.sourceMap);
  expect(originalPositionFor(map, { line: Number(line), column: column - 1 })).toMatchObject({
    source: "src/kinds/b.ts",
    line: 3,
  });
  expect(map.sourcesContent).toBeUndefined();
});

describe("the source hash", () => {
  const USED = { "a.ts": from("./b"), "b.ts": CODE };
  const hashOf = async (files) => (await bundle(files)).sourceHash;

  test("leaves out files that the bundle does not use", async () => {
    expect(await hashOf({ ...USED, "a.test.ts": CODE })).toBe(await hashOf(USED));
  });

  test.each(["a.ts", "b.ts"])("changes with %s", async (path) => {
    expect(await hashOf({ ...USED, [path]: `${USED[path]};` })).not.toBe(await hashOf(USED));
  });
});

describe("limits", () => {
  const doubling = (times) =>
    `export enum E { A0 = "12345678", ${Array.from({ length: times }, (_, i) => `A${i + 1} = A${i} + A${i}`).join()} }`;

  test.each([
    ["a constant that doubles without end", doubling(50)],
    ["a constant that makes the bundle huge", doubling(20)],
    ["endless nesting", "(".repeat(1_000_000)],
  ])("%s fails alone", async (_, code) => {
    const [before, hostile, after] = await Promise.all([CODE, code, CODE].map((text) => bundle({ "a.ts": text })));
    expect(hostile.program.problem.message).toMatch(/too much time or memory/);
    expect([run(before.program), run(after.program)]).toEqual([1, 1]);
  });

  test("a bundler that is killed is the platform's failure, and the next build works", async () => {
    await bundle({ "a.ts": doubling(50) });
    const kill = ({ process: child }) => child.once("spawn", () => child.kill("SIGKILL"));
    subscribe("child_process", kill);
    onTestFinished(() => void unsubscribe("child_process", kill));
    await expect(bundle({ "a.ts": CODE })).rejects.toThrow("The bundler failed.");
    unsubscribe("child_process", kill);
    expect(run((await bundle({ "a.ts": CODE })).program)).toBe(1);
  });
});
