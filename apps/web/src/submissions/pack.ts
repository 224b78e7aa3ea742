import { zipSync } from "fflate";

export type Picked = File & { relativePath: string };

/** Hidden files and folders take .git and .env with them. The server reads none of these. */
const NOT_OWN_WORK = /\/(node_modules\/|\.)/;
const MAX_BYTES = 100 * 1024 * 1024;
/** Fixed, so that the server can tell an upload that is sent again by its bytes. */
const MODIFIED = new Date(2000, 0, 1);

/** One file as it is, or else a zip of the student's own work. */
export async function pack(picked: Picked[]): Promise<File> {
  const entries = picked.map((file) => ({ file, path: file.relativePath.replace(/^\.?\//, "") }));
  const [first] = entries;
  if (entries.length === 1 && !first!.path.includes("/")) return first!.file;

  const work = entries.filter(({ path }) => !NOT_OWN_WORK.test(`/${path}`));
  if (work.length === 0) throw new Error("There are no files of your own in that. Choose the folder of your project.");
  if (work.reduce((bytes, { file }) => bytes + file.size, 0) > MAX_BYTES) {
    throw new Error("That is far too large to hand in. Choose only the folder of your project.");
  }
  const contents = await Promise.all(
    work.map(async ({ file, path }) => [path, new Uint8Array(await file.arrayBuffer())] as const),
  );
  const folder = /^([^/]+)\//.exec(work[0]!.path)?.[1] ?? "project";
  return new File([zipSync(Object.fromEntries(contents), { mtime: MODIFIED })], `${folder}.zip`);
}
