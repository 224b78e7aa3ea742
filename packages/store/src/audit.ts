import type { Prisma } from "../generated/client.ts";
import { storable } from "./text.ts";

export const OTHER_PERSON = "{other}";

export interface AuditedAct {
  courseId: string;
  tournamentId?: string;
  /** Null for what the server does by itself. */
  actorId: string | null;
  /** Whom it concerns, if one person. The log shows the name, so the summary must not have it. */
  enrolmentId?: string;
  /** A second enrolment, which the summary mentions as `OTHER_PERSON`. */
  otherId?: string;
  /** For programs, such as "final.started". */
  action: `${string}.${string}`;
  /** For people: a sentence with the old and the new value, and the reason if one was given. */
  summary: string;
}

/** Call it in the transaction that makes the change, so that neither exists without the other. */
export async function recordAudit(tx: Prisma.TransactionClient, acts: AuditedAct | AuditedAct[]): Promise<void> {
  await tx.auditEntry.createMany({ data: [acts].flat().map((act) => ({ ...act, summary: storable(act.summary) })) });
}
