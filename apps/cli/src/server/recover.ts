import { recoverAccount } from "@clanmelee/api";
import { withDatabase } from "@clanmelee/store";
import { printable } from "../print/text.ts";
import { locate } from "./locate.ts";
import { openLog } from "./log.ts";
import type { DataFlags } from "./options.ts";

export async function recover(name: string, flags: DataFlags): Promise<void> {
  const password = await withDatabase(locate(flags), openLog(), (db) => recoverAccount(db, name));
  console.log(printable(`The password of ${name} is now: ${password}`));
  console.log("All its logins have ended. Log in, and change the password under Account.");
}
