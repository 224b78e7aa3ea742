import { correctnessMark, type Game, type GameSettings, type Problem } from "@clanmelee/engine";
import {
  CHECK_PRIORITY,
  dueChecks,
  enqueueChecks,
  findDueCheck,
  settingsOf,
  LeftToOthers,
  outageOf,
  retryDuringOutage,
  saveVerdict,
  type Attempt,
  type CheckJob,
  type Verdict,
} from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";
import { LargeJobs } from "./large-jobs.ts";
import { whileWanted } from "./while-wanted.ts";

const UNCHECKABLE: Problem = {
  kind: "check",
  severity: "error",
  message:
    "The check breaks down on this upload every time, although it works on others. Run the check on your own " +
    "computer, and undo your last change if it breaks down there too. Tell your instructor: the server's log has the cause.",
};

const GIVEN_UP: Verdict = {
  entrant: null,
  source: undefined,
  report: {
    ok: false,
    problems: [UNCHECKABLE],
    mark: correctnessMark({ loads: false, hasTypeErrors: false, rounds: [] }),
    kinds: [],
    output: "",
  },
};

export class Checker {
  readonly #context: WorkerContext;
  readonly #largeJobs: LargeJobs;

  constructor(context: WorkerContext) {
    this.#context = context;
    this.#largeJobs = new LargeJobs(context);
  }

  /** A check that is not due, or ceases to be, is dropped. It is enqueued again when its turn comes. */
  async handle({ submissionId: id }: CheckJob, { signal, isLast }: Attempt): Promise<void> {
    const { store, runner, gameById, log } = this.#context;
    const { db } = store;
    const check = await findDueCheck(db, id);
    if (!check) return;
    const priority = check.isSuperseded ? undefined : CHECK_PRIORITY;
    const submission = await db.submission.findUniqueOrThrow({ where: { id }, include: { tournament: true } });
    let rules: [Game, GameSettings] | undefined;
    try {
      const game = gameById(submission.tournament.game);
      const settings = game.settings.parse(settingsOf(submission.tournament));
      rules = [game, settings];
      const run = (wanted: AbortSignal): Promise<Verdict> =>
        this.#largeJobs.run(id, 0, async (mustFit) => {
          const { bytes } = await db.upload.findUniqueOrThrow({ where: { submissionId: id }, select: { bytes: true } });
          const upload = { fileName: submission.fileName, bytes };
          const options = { signal: wanted, owner: submission.participantId, priority, mustFit };
          const { source, ...verdict } = await runner.checkUpload(game, settings, upload, options);
          const files = Array.from(source?.files ?? [], ([path, text]) => ({ path, text }));
          return { ...verdict, source: source && { entry: source.entry, files } };
        });
      const verdict = await whileWanted(async () => (await findDueCheck(db, id)) !== undefined, signal, log, run);
      if (verdict) await retryDuringOutage(() => saveVerdict(db, id, verdict), signal);
    } catch (error) {
      if (!isLast || signal.aborted || outageOf(error) || error instanceof LeftToOthers) throw error;
      // While the platform fails for everyone, no upload is to blame, however long that lasts.
      const isHopeless = submission.checkFailedAt && rules && (await runner.canCheck(...rules));
      if (isHopeless) await saveVerdict(db, id, GIVEN_UP);
      else await db.submission.updateMany({ where: { id, status: "checking" }, data: { checkFailedAt: new Date() } });
      throw error;
    }
    // A verdict can make another upload due, which should not have to wait for the next sweep.
    const due = await dueChecks(db);
    if (due.length >= (await store.checks.size())) await enqueueChecks(store, due);
  }
}
