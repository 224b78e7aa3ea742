import { readFile } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Notepad may add a byte-order mark, and PowerShell's `>` writes UTF-16. */
export const readJson = async (file: string): Promise<unknown> => JSON.parse(legacyHookDecode(await readFile(file)));
