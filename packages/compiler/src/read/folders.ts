/** "a/b/" for "a/b/c.ts", and "" for a file at the root. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const parentOf = (folder: string): string => folderOf(folder.slice(0, -1));

/** The deepest folder that holds all the files. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? "");
  for (const path of paths) while (!path.startsWith(folder)) folder = parentOf(folder);
  return folder;
}
