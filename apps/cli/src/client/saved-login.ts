import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import * as z from "zod";
import { CLANMELEE } from "../own-name.ts";

const savedLogin = z.object({ url: z.string(), token: z.string() });
export type SavedLogin = z.infer<typeof savedLogin>;

const folder = process.env.CLANMELEE_CONFIG || envPaths("clanmelee", { suffix: "" }).config;
const file = join(folder, "login.json");

export async function saveLogin(login: SavedLogin): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A mode applies only to a new file, so an old one is replaced, not written to.
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, JSON.stringify(login), { mode: 0o600 });
  await rename(draft, file);
}

export async function readLogin(): Promise<SavedLogin> {
  try {
    return savedLogin.parse(JSON.parse(await readFile(file, "utf8")));
  } catch {
    throw new Error(`You are not logged in. Run \`${CLANMELEE} login\` first.`);
  }
}
