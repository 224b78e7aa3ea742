import type { StoreLocation } from "@clanmelee/store";
import { backUp, restore } from "@clanmelee/store/backup";
import { formatCount, printable } from "../print/text.ts";
import { locate } from "./locate.ts";
import { openLog } from "./log.ts";
import type { DataFlags } from "./options.ts";

const nameOf = (location: StoreLocation): string =>
  "dataFolder" in location ? location.dataFolder : "the database at DATABASE_URL";

export async function writeBackup(file: string, flags: DataFlags): Promise<void> {
  const location = locate(flags);
  const { rowCount } = await backUp(location, file, openLog());
  console.log(printable(`Saved ${formatCount(rowCount)} rows of ${nameOf(location)} in ${file}`));
}

export async function restoreBackup(file: string, flags: DataFlags): Promise<void> {
  const location = locate(flags);
  const { rowCount, createdAt, leftOut } = await restore(location, file, openLog());
  console.log(
    printable(`Restored ${formatCount(rowCount)} rows, as they were at ${createdAt}, into ${nameOf(location)}`),
  );
  for (const table of leftOut) console.log(printable(`Left out the table ${table}, which ClanMelee did not make.`));
}
