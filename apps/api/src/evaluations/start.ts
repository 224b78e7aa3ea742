import type { Entrant, Game } from "@clanmelee/engine";
import {
  enteredSubmissions,
  lockTournament,
  enqueueRounds,
  type Evaluation,
  type Prisma,
  type Store,
  type Tournament,
} from "@clanmelee/store";
import type * as z from "zod";
import { HttpError } from "../http/problems.ts";
import type { GameAssets } from "../http/game-assets.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { entriesOf, type Entry } from "./create.ts";
import type { newEvaluation } from "./schemas.ts";

export interface StartRequest extends z.infer<typeof newEvaluation> {
  tournamentId: string;
  startedById: string | null;
}

/** A locked tournament, with its opponents ready to play. */
export interface LockedTournament {
  tx: Prisma.TransactionClient;
  tournament: Tournament;
  opponents: Entrant[];
}

/** Runs a transaction that may create an evaluation, and hands that to the workers once it is committed. */
export async function startEvaluation<Made extends Evaluation | null>(
  store: Store,
  tournamentId: string,
  create: (tx: Prisma.TransactionClient, tournament: Tournament) => Promise<Made>,
): Promise<Made> {
  const made = await store.db.$transaction(async (tx) =>
    create(tx, await lockTournament(tx, tournamentId, "exclusive")),
  );
  if (made?.status === "queued") void enqueueRounds(store, made);
  return made;
}

/** As `startEvaluation`. Examples take seconds to load at first, which must not happen within the transaction. */
export async function startWithOpponents<Made extends Evaluation | null>(
  store: Store,
  assets: GameAssets,
  tournamentId: string,
  create: (locked: LockedTournament) => Promise<Made>,
): Promise<Made> {
  const before = await store.db.tournament.findUniqueOrThrow({ where: { id: tournamentId } });
  const examples = before.opponents.length > 0 ? await assets.examples(rulesOf(before).game) : undefined;
  return startEvaluation(store, tournamentId, (tx, tournament) =>
    create({ tx, tournament, opponents: tournament.opponents.map((name) => examples?.get(name) ?? noExample(name)) }),
  );
}

function noExample(name: string): never {
  throw new HttpError(409, `The example "${name}" is not at hand. Choose the opponents again.`);
}

/** Why a game cannot be played by so many, if it cannot. */
export function wrongCount({ title, entrants: { min, max } }: Game, count: number): string | undefined {
  if (count >= min && count <= max) return undefined;
  const remedy =
    count > max ? "Split the class." : "Enter opponents, or wait for more accepted uploads, and try again.";
  return `${title} needs ${min} to ${max} entrants, and has ${count}. ${remedy}`;
}

export async function presentEntries({ tx, tournament, opponents }: LockedTournament): Promise<Entry[]> {
  const entries = entriesOf(await enteredSubmissions(tx, tournament.id), opponents);
  const wrong = wrongCount(rulesOf(tournament).game, entries.length);
  if (wrong) throw new HttpError(409, wrong);
  return entries;
}
