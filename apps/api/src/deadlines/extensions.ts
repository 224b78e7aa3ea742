import { counted } from "@clanmelee/engine/wording";
import { asListed, listedIn, type Prisma, type Tournament } from "@clanmelee/store";
import type * as z from "zod";
import { audit } from "../audit/record.ts";
import type { Order } from "../evaluations/launch.ts";
import { Refusal } from "../http/problems.ts";
import type { extension } from "./schemas.ts";

const NAMES_SHOWN = 5;

export async function extensionOf(
  db: Prisma.TransactionClient,
  tournamentId: string,
  studentId: string,
): Promise<Date | null> {
  return (await db.extension.findFirst({ where: { tournamentId, studentId } }))?.until ?? null;
}

/** Those of present students, the longest first. */
export async function listExtensions(
  db: Prisma.TransactionClient,
  { id, courseId }: Tournament,
): Promise<z.output<typeof extension>[]> {
  const rows = await db.extension.findMany({
    where: { tournamentId: id, student: { memberships: { some: { courseId, role: "student" } } } },
    orderBy: { until: "desc" },
    select: { until: true, student: listedIn({ id: courseId }) },
  });
  return rows.map(({ until, student }) => {
    const { id: studentId, name } = asListed(student);
    return { until, student: { id: studentId, name } };
  });
}

/** Those that reach beyond both this moment and everyone's deadline. */
export async function runningExtensions(
  db: Prisma.TransactionClient,
  tournament: Tournament,
): Promise<z.output<typeof extension>[]> {
  const end = Math.max(Date.now(), tournament.deadline?.getTime() ?? 0);
  return (await listExtensions(db, tournament)).filter(({ until }) => until.getTime() > end);
}

/** Refuses the final unless the order agrees to this. Those students can go on uploading, but only late work. */
export async function cutExtensionsShort(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  order: Order,
): Promise<void> {
  const extensions = await runningExtensions(tx, tournament);
  if (extensions.length > 0 && !order.cutExtensions) {
    const names = extensions.slice(0, NAMES_SHOWN).map(({ student }) => student.name);
    const detail =
      `The final would cut ${counted(extensions.length, "extension")} short (${names.join(", ")}` +
      `${extensions.length > NAMES_SHOWN ? ", …" : ""}). Wait until ${extensions[0]!.until.toISOString()}, or give ` +
      "`cutExtensions: true`: what those students hand in later then gets a mark, but no bonus.";
    throw new Refusal(409, detail).with({ extensions });
  }
  for (const { student, until } of extensions) {
    const summary = `The final was started before the extension until ${until.toISOString()} had ended.`;
    await audit(tx, tournament, {
      actorId: order.startedById,
      studentId: student.id,
      action: "extension.cut",
      summary,
    });
  }
}
