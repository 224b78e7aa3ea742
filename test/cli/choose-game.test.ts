import { candidateAt } from "@clanmelee/runner";
import { expect, it } from "vitest";
import { chooseGame } from "../../apps/cli/src/choose-game.ts";
import { writePackage } from "../support/clans.ts";
import { run } from "../support/processes.ts";

const importing = (subpath: string) => `import * as sdk from "@clanmelee/sdk${subpath}";`;
const [CLAN, TRAINER] = ["", "/pokemon"].map((subpath) => ({ "index.ts": importing(subpath) }));
const choose = (packages: Record<string, string>[]) =>
  chooseGame(packages.map((files) => candidateAt(writePackage(files))));

it.each<[string, Record<string, string>[], string]>([
  ["an import", [TRAINER], "pokemon"],
  ["a require", [{ "index.js": "const sdk = require('@clanmelee/sdk/wwwordz');" }], "wwwordz"],
  ["a file behind the entry", [{ "index.ts": `export * from "./a";`, "a.ts": importing("/dungeon") }], "dungeon"],
  ["the entry, before a leftover", [{ ...TRAINER, "old.ts": importing("") }], "pokemon"],
  ["the majority", [CLAN, TRAINER, TRAINER], "pokemon"],
  ["those that can be read", [{ "notes.txt": "" }, TRAINER], "pokemon"],
  ["nothing", [{ "index.ts": "export default 1;" }], "melee"],
])("takes the game from %s", async (_, packages, id) => {
  expect((await choose(packages)).id).toBe(id);
});

it("asks for the flag when as many packages are for one game as for another", async () => {
  await expect(choose([TRAINER, CLAN])).rejects.toThrow("`--game melee` for Clan Melee or `--game pokemon` for");
});

it("checks a new project as one of its own game", async () => {
  const folder = writePackage({ "notes.txt": "" });
  await run(["new", folder, "--game", "pokemon"]);
  expect(JSON.parse((await run(["check", folder, "--json"])).stdout)).toMatchObject({ ok: true, mark: { points: 20 } });
});
