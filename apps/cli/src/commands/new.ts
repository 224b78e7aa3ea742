import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { DEFAULT_GAME } from "../options.ts";
import { printable } from "../print/text.ts";

async function create(folder: string, flags: { game: string }): Promise<void> {
  const [{ gameById }, { starterFiles }] = await Promise.all([
    import("@clanmelee/registry"),
    import("@clanmelee/runner"),
  ]);
  const files = await starterFiles(gameById(flags.game), basename(resolve(folder)));
  const taken = files.keys().find((path) => existsSync(join(folder, path)));
  if (taken)
    throw new Error(`${join(folder, taken)} exists already, so nothing was written. Choose a new or empty folder.`);

  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new Error(`Cannot make the folder ${folder} (${error.message}). Choose another name or place.`);
  });
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { flag: "wx" });
  }
  console.log(
    printable(`Made a project in ${folder}. In that folder, run:\n\n  npm install\n  npm test\n  npm run check`),
  );
}

export function register(program: Command): void {
  const command = program.command("new").description("make a project for a new clan or bot").argument("<folder>");
  command.option("--game <id>", "the game", DEFAULT_GAME).action(create);
}
