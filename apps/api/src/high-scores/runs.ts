import { randomUUID } from "node:crypto";
import { deriveState, drawSeed, type Game, type HighScores, type RandomState } from "@clanmelee/engine";
import { lockAccount, type Database } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import type { StartedRun, RunVerdict } from "./schemas.ts";

const NOT_HANDED_IN = { recording: null, handedInAt: null };

const randomStateOf = (seed: string): RandomState => deriveState(seed, "run");

export function requireBoard({ title, highScores }: Game, board: string): HighScores {
  if (!highScores) throw new HttpError(409, `${title} keeps no high scores.`);
  if (highScores.boards.includes(board)) return highScores;
  throw new HttpError(400, `${title} has no such board. Choose from: ${highScores.boards.join(", ")}.`);
}

/** It takes the place of the person's last run, so that nobody can look at many levels and keep the best open. */
export async function startRun(db: Database, accountId: string, game: Game, board: string): Promise<StartedRun> {
  requireBoard(game, board);
  const run = { id: randomUUID(), game: game.id, board, seed: drawSeed(), dealtAt: new Date(), ...NOT_HANDED_IN };
  await db.openRun.upsert({ where: { accountId }, create: { accountId, ...run }, update: run });
  return { run: run.id, luck: randomStateOf(run.seed) };
}

export async function findOpenRun(db: Database, accountId: string, game: Game): Promise<string | null> {
  return (await db.openRun.findFirst({ where: { accountId, game: game.id, ...NOT_HANDED_IN } }))?.id ?? null;
}

/** The first recording closes the run, whatever the verdict. The same recording may come again, if an answer was lost. */
export async function finishRun(
  db: Database,
  accountId: string,
  game: Game,
  { run: id, recording }: { run: string; recording: string },
): Promise<RunVerdict> {
  const where = { id, accountId, game: game.id };
  await db.openRun.updateMany({ where: { ...where, ...NOT_HANDED_IN }, data: { recording, handedInAt: new Date() } });
  const run = await db.openRun.findFirst({ where: { ...where, recording } });
  if (!run?.handedInAt) {
    throw new HttpError(409, "This run has been handed in already, or you have started another since. Play a new one.");
  }
  const { board, seed, dealtAt, handedInAt: achievedAt } = run;
  const elapsedMs = achievedAt.getTime() - dealtAt.getTime();
  const verified = requireBoard(game, board).verify({ board, randomState: randomStateOf(seed), recording, elapsedMs });
  if ("refusal" in verified) throw new HttpError(422, `${verified.refusal} It is not ranked. Play a new one.`);

  const key = { game: game.id, rulesVersion: game.rulesVersion, board, accountId };
  const entry = { ...verified, seed, recording, achievedAt };
  return db.$transaction(async (tx) => {
    await lockAccount(tx, accountId);
    const own = { game_rulesVersion_board_accountId: key };
    const best = await tx.highScore.findUnique({ where: own });
    if (best?.seed === seed) return { ...verified, isBest: true };
    const isBest = !best || (entry.score - best.score || best.milliseconds - entry.milliseconds) > 0;
    if (isBest) await tx.highScore.upsert({ where: own, create: { ...key, ...entry }, update: entry });
    return { ...verified, isBest };
  });
}
