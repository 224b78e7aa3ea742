import type { Arrival, Database } from "@clanmelee/store";

export async function readSubmittedFile(db: Database, id: string): Promise<Pick<Arrival, "fileName" | "bytes">> {
  const { fileName, upload } = await db.submission.findUniqueOrThrow({
    where: { id },
    select: { fileName: true, upload: { select: { bytes: true } } },
  });
  return { fileName, bytes: upload!.bytes };
}
