import { counted } from "@clanmelee/engine/wording";
import {
  findParticipant,
  PRESENT_STUDENT,
  readOwners,
  type Person,
  type Prisma,
  type Tournament,
} from "@clanmelee/store";
import { audit } from "../audit/record.ts";
import { HttpError } from "../http/problems.ts";

const NAMES_SHOWN = 5;

interface Extension {
  student: Person;
  until: Date;
}

export async function extensionOf(
  db: Prisma.TransactionClient,
  tournamentId: string,
  enrolmentId: string,
): Promise<Date | null> {
  return (await findParticipant(db, tournamentId, enrolmentId))?.extendedUntil ?? null;
}

/** Those of present students, the longest first. */
export async function listExtensions(db: Prisma.TransactionClient, tournamentId: string): Promise<Extension[]> {
  const rows = await db.participant.findMany({
    where: { tournamentId, extendedUntil: { not: null }, members: { some: { enrolment: PRESENT_STUDENT } } },
    orderBy: { extendedUntil: "desc" },
  });
  const owners = await readOwners(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map(({ id, extendedUntil }) => ({ student: owners.get(id)!, until: extendedUntil! }));
}

/** Those that reach beyond both this moment and everyone's deadline. */
export async function runningExtensions(db: Prisma.TransactionClient, tournament: Tournament): Promise<Extension[]> {
  const end = Math.max(Date.now(), tournament.deadline?.getTime() ?? 0);
  return (await listExtensions(db, tournament.id)).filter(({ until }) => until.getTime() > end);
}

/** Refuses the final unless the request agrees to this. Those students can go on uploading, but only late work. */
export async function cutExtensionsShort(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  { cutExtensions, startedById }: { cutExtensions?: boolean; startedById: string | null },
): Promise<void> {
  const extensions = await runningExtensions(tx, tournament);
  if (extensions.length > 0 && !cutExtensions) {
    const names = extensions.slice(0, NAMES_SHOWN).map(({ student }) => student.name);
    const detail =
      `The final would cut ${counted(extensions.length, "extension")} short (${names.join(", ")}` +
      `${extensions.length > NAMES_SHOWN ? ", …" : ""}). Wait until ${extensions[0]!.until.toISOString()}, or agree ` +
      "to cut them short: what those students hand in later then gets a mark, and only earlier versions play for a bonus.";
    const listed = extensions.map(({ until, student: { id, name } }) => ({ until, student: { id, name } }));
    throw new HttpError(409, detail).about("body.cutExtensions").with({ extensions: listed });
  }
  for (const { student, until } of extensions) {
    const summary = `The final was started before the extension until ${until.toISOString()} had ended.`;
    await audit(tx, tournament, {
      actorId: startedById,
      enrolmentId: student.enrolmentId,
      action: "extension.cut",
      summary,
    });
  }
}
