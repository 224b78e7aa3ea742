import { isUniqueViolation, lockAccount, type Account, type Prisma } from "@clanmelee/store";
import type * as z from "zod";
import { requireAsSeen } from "../http/conflicts.ts";
import { HttpError } from "../http/problems.ts";
import { auditAccount } from "./audit.ts";
import { findAccount } from "./find.ts";
import type { accountDetails } from "./schemas.ts";

const emailTaken = (): HttpError =>
  new HttpError(409, "Another account has this email. Give another, or ask staff to merge the two in your course.");

/** Changes are audited, because a student who is on no roster is matched with a gradebook's rows by these. */
export async function changeDetails(
  tx: Prisma.TransactionClient,
  id: string,
  actorId: string,
  { seen, ...data }: z.infer<typeof accountDetails>,
): Promise<Account> {
  await lockAccount(tx, id);
  const before = await tx.account.findUniqueOrThrow({ where: { id } });
  requireAsSeen(seen, { name: before.name, email: before.email }, data);
  const changed = (["name", "email"] as const).filter((field) => data[field] && data[field] !== before[field]);
  if (changed.length === 0) return before;
  if (changed.includes("email") && ((await findAccount(tx, data.email!))?.id ?? id) !== id) throw emailTaken();
  const phrases = changed.map((field) => `${field} from ${before[field] ?? "none"} to ${data[field]}`);
  const summary = `Changed the account's ${phrases.join(", and its ")}.`;
  await auditAccount(tx, id, { actorId, action: "member.details-changed", summary });
  return tx.account.update({ where: { id }, data }).catch((error: unknown) => {
    throw isUniqueViolation(error) ? emailTaken() : error;
  });
}
