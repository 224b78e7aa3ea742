import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { pack } from "./pack.ts";

const pick = (...paths: string[]) =>
  paths.map((relativePath) => Object.assign(new File(["x"], "file"), { relativePath }));

test("one file is sent as it is", async () => {
  const picked = pick("./clan.zip");
  expect(await pack(picked)).toBe(picked[0]);
});

test("a folder is zipped without its dependencies, history and secrets", async () => {
  const zip = await pack(pick("/owls/src/index.ts", "/owls/node_modules/a/b.js", "/owls/.git/HEAD", "/owls/.env"));
  expect(zip.name).toBe("owls.zip");
  expect(Object.keys(unzipSync(await zip.bytes()))).toEqual(["owls/src/index.ts"]);
});

test("a folder with nothing else is refused", async () => {
  await expect(pack(pick("/owls/.git/HEAD"))).rejects.toThrow("Choose the folder");
});
