import { sharesInReport, weighMark, type CheckReport } from "@clanmelee/engine";
import { reportOf, type Database, type Submission } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import type { CheckSummary } from "./schemas.ts";

/** By submission. A report never changes, and reading a whole class's again would slow every list. */
const summaries = new LRUCache<string, CheckSummary>({ max: 100_000 });

/** The mark is worked out anew, because a report of version 0.1 has one by another rule. */
export function summarise({ mark, problems }: Pick<CheckReport, "mark" | "problems">): CheckSummary {
  const { points, outOf } = weighMark(sharesInReport(mark));
  const errors = problems.filter(({ severity }) => severity === "error");
  const [first] = errors;
  const firstError = first ? { kind: first.kind, file: first.file, line: first.line } : null;
  return { points, outOf, errors: errors.length, firstError };
}

/** By id, for those that have been checked. */
export async function readCheckSummaries(
  db: Database,
  versions: Pick<Submission, "id" | "status">[],
): Promise<Map<string, CheckSummary>> {
  const ids = versions.filter(({ status }) => status !== "checking").map(({ id }) => id);
  const found = new Map(ids.filter((id) => summaries.has(id)).map((id) => [id, summaries.get(id)!]));
  if (found.size === ids.length) return found;
  const rows = await db.$queryRaw<{ id: string; reportJson: string }[]>`
    SELECT id, "reportJson" FROM "Submission"
    WHERE id = ANY(${ids.filter((id) => !found.has(id))}::uuid[]) AND "reportJson" IS NOT NULL`;
  for (const row of rows) {
    const summary = summarise(reportOf(row));
    summaries.set(row.id, summary);
    found.set(row.id, summary);
  }
  return found;
}
