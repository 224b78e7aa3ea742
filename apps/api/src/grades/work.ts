import type { Database } from "@clanmelee/store";
import { Zip, ZipDeflate } from "fflate";
import { readSubmittedFile } from "../submissions/file.ts";
import type { GameAssets, Work } from "../http/game-assets.ts";
import type { Grade } from "./schemas.ts";

const MAX_FOLDER_PART = 40;

/** Unless an entry says that it was made on Unix, `unzip` reads its name in an MS-DOS code page, despite the UTF-8 flag. */
const UNIX_FILE = { os: 3, attrs: 0o100644 << 16 };

export async function openWork(db: Database, assets: GameAssets, id: string): Promise<Work> {
  return assets.openWork(await readSubmittedFile(db, id));
}

/** Safe on every file system, and in a shell. */
const plain = (text: string): string =>
  Array.from(text.replaceAll(/[^\p{L}\p{M}\d]+/gu, "-"))
    .slice(0, MAX_FOLDER_PART)
    .join("")
    .replaceAll(/^-|-$/g, "");

/** Unique also where letter case does not count. */
function folderFor({ name, login, email, id }: Grade["student"], taken: Set<string>): string {
  const short = `${plain(name)}_${plain(login ?? email ?? id)}`;
  const folder = taken.has(short.toLowerCase()) ? `${short}_${id}` : short;
  taken.add(folder.toLowerCase());
  return folder;
}

/** One submission at a time, so that the class's size does not matter to memory. */
export async function* zipGradedWork(db: Database, assets: GameAssets, grades: Grade[]): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const taken = new Set<string>();
  for (const { student, submission } of grades) {
    if (!submission) continue;
    const folder = folderFor(student, taken);
    for (const [path, bytes] of await openWork(db, assets, submission.id)) {
      const file = Object.assign(new ZipDeflate(`${folder}/${path}`, { level: 1 }), UNIX_FILE);
      zip.add(file);
      file.push(bytes, true);
      yield Buffer.concat(chunks.splice(0));
    }
  }
  zip.end();
  yield* chunks;
}
