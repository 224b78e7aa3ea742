import { createRequire } from "node:module";
import type IsolatedVm from "isolated-vm";

const [pid, libraryFolder] = process.argv.slice(2);

export const parentPid: number = Number(pid);
/** The parent looks the library up: this process may not read the folders and links that lead to it. */
export const ivm = createRequire(import.meta.url)(libraryFolder!) as typeof IsolatedVm;
