import { cp, glob, mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type BuildOptions, type Metafile } from "esbuild";
import { create } from "tar";
import root from "../package.json" with { type: "json" };

const KIT = "packages/runner/dist/student-kit.tgz";
const SERVER_ONLY = ["apps/cli/dist", "apps/web/dist", "prisma/migrations", "deploy", "docs"];
/** The rest of what is published, at the same paths, since the bundles find it from the root. */
const COPIED = ["LICENSE", "apps/web/dist/report", ...root.files.filter((path) => !SERVER_ONLY.includes(path))];
/** Students have no use for starter templates, or for the entrants that the server reads. */
const NOT_COPIED = /\.starter$|entrants\.json/;
/** These are found at run time, so the bundler does not see them. */
const REQUIRED = ["esbuild", "isolated-vm"];

function packagesImportedBy({ outputs }: Metafile): string[] {
  return Object.values(outputs)
    .flatMap(({ imports }) => imports.filter(({ external, path }) => external && !isBuiltin(path)))
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)![0]);
}

/** Versions are exact, so that a student's check uses the same compilers as the server's. */
async function pin(name: string): Promise<[name: string, version: string]> {
  const { version } = JSON.parse(await readFile(`node_modules/${name}/package.json`, "utf8")) as { version: string };
  return [name, version];
}

/** The package that starters carry: the students' commands, with only the dependencies that those import. */
export async function buildKit(forNode: BuildOptions): Promise<void> {
  await using staging = await mkdtempDisposable(join(tmpdir(), "clanmelee-kit-"));
  const folder = join(staging.path, "package");
  const { metafile } = await build({
    ...forNode,
    entryPoints: { main: "apps/cli/src/student-main.ts" },
    outdir: join(folder, "apps/cli/dist"),
    splitting: true,
    metafile: true,
  });
  for await (const path of glob(COPIED.map((pattern) => pattern.replace("/**", "")))) {
    await cp(path, join(folder, path), { recursive: true, filter: (source) => !NOT_COPIED.test(source) });
  }

  const names = [...new Set([...REQUIRED, ...packagesImportedBy(metafile)])].sort();
  const dependencies = Object.fromEntries(await Promise.all(names.map(pin)));
  const { name, version, license, type, engines, bin, optionalDependencies } = root;
  const manifest = { name, version, license, type, engines, bin, dependencies, optionalDependencies };
  await writeFile(join(folder, "package.json"), JSON.stringify(manifest, undefined, 2));
  await create({ file: KIT, cwd: staging.path, gzip: true, portable: true, noMtime: true }, ["package"]);
}
