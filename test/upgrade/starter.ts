import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { extract } from "tar";
import { Installation } from "./installation.ts";
import { RELEASE } from "./release.ts";

/** A student's project, from the released server at this address. */
export async function downloadStarter(url: string, folder: string) {
  const project = join(folder, "project");
  const zip = await (await fetch(`${url}/api/games/melee/starter.zip`)).bytes();
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    const file = join(project, path.replace(/^[^/]+-starter\//, ""));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }
  // In place of `npm install`: the kit pins the very versions that the release has installed.
  await extract({ file: join(project, "vendor/clanmelee.tgz"), cwd: folder });
  await symlink(join(RELEASE, "node_modules"), join(folder, "package/node_modules"));
  return {
    project,
    /** Its command, on a computer that keeps its own `login.json`. */
    on: (computer: string) =>
      new Installation(join(folder, "package/bin/clanmelee.js"), { CLANMELEE_CONFIG: join(folder, computer) }),
  };
}
