import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { find, GAME_GUIDE, PAGES } from "./manual.ts";

const SOURCE_PATH = /^(apps|bench|bin|clans|deploy|games|packages|prisma|scripts|\.ci)\/[\w./*-]*$|^test\/[\w./*-]+$/;

const linksIn = (page: string) =>
  [...find(page, "link"), ...find(page, "image")].map(({ href }) => href).filter((href) => !URL.canParse(href));

function anchorsIn(page: string): string[] {
  const slugger = new Slugger();
  return find(page, "heading").map(({ text }) => slugger.slug(text));
}

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const dead = linksIn(page).filter((href) => {
    const [path, anchor] = href.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(dead).toEqual([]);
});

test.each(PAGES)("the files that %s names exist", (page) => {
  const missing = find(page, "codespan")
    .map(({ text }) => text)
    .filter((text) => SOURCE_PATH.test(text) && !(page === GAME_GUIDE && text.includes("hilo")))
    .filter((path) => globSync(path, { cwd: ROOT }).length === 0);
  expect(missing).toEqual([]);
});

test("the README leads to every page", () => {
  expect(["README.md", ...linksIn("README.md")]).toEqual(expect.arrayContaining(PAGES));
});
