import { fromJson, outageOf, outlastOutage, saveVerdict, type Attempt, type CheckJob } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";

export async function checkSubmission(context: WorkerContext, job: CheckJob, attempt: Attempt): Promise<void> {
  const { db } = context.store;
  const where = { id: job.submissionId, status: "checking" } as const;
  const submission = await db.submission.findUnique({ where, include: { tournament: true, upload: true } });
  if (!submission) return;
  try {
    const game = context.gameById(submission.tournament.game);
    const settings = game.settings.parse(fromJson(submission.tournament.settingsJson));
    const upload = { fileName: submission.fileName, bytes: submission.upload!.bytes };
    const { source, ...verdict } = await context.runner.checkUpload(game, settings, upload, attempt.signal);
    // The signal that stops this process may have hit the check's child too, and spoilt the verdict.
    attempt.signal.throwIfAborted();
    const stored = source && {
      entry: source.entry,
      files: Array.from(source.files, ([path, text]) => ({ path, text })),
    };
    await outlastOutage(() => saveVerdict(db, submission.id, { ...verdict, source: stored }), attempt.signal);
  } catch (error) {
    if (attempt.isLast && !attempt.signal.aborted && !outageOf(error)) {
      await db.submission.updateMany({ where, data: { checkFailedAt: new Date() } });
    }
    throw error;
  }
}
