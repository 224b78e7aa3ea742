import { placesBy } from "@clanmelee/engine";
import type { Database, LivePlayer } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import type { LiveRound } from "./rounds.ts";

export interface RankedPlayer {
  accountId: string;
  rank: number;
  name: string;
  points: number;
  total: number;
  answerJson: string | null;
}

export const totalOf = (player: LivePlayer): number => player.points + player.earlierPoints;

export const answerOf = ({ rules }: LiveRound, { answerJson }: Pick<LivePlayer, "answerJson">): unknown =>
  answerJson === null ? null : rules.answer.parse(JSON.parse(answerJson));

/** One statement, so that the last round's points are carried over exactly once, whatever else arrives with it. */
export async function register(
  db: Database,
  { tournamentId, number }: LiveRound,
  accountId: string,
): Promise<LivePlayer> {
  const [changed] = await db.$queryRaw<LivePlayer[]>`
    INSERT INTO "LivePlayer" AS player ("tournamentId", "accountId", round)
    VALUES (${tournamentId}::uuid, ${accountId}::uuid, ${number})
    ON CONFLICT ("tournamentId", "accountId") DO UPDATE
    SET round = excluded.round, "earlierPoints" = player."earlierPoints" + player.points, points = 0,
      "answerJson" = NULL
    WHERE player.round < excluded.round
    RETURNING *`;
  return changed ?? db.livePlayer.findFirstOrThrow({ where: { tournamentId, accountId } });
}

/** Stores and scores what `change` makes of the player's answer so far, which at first is null. */
export async function changeAnswer(
  db: Database,
  round: LiveRound,
  accountId: string,
  change: (earlier: unknown) => unknown,
): Promise<void> {
  const where = { tournamentId: round.tournamentId, accountId, round: round.number };
  for (;;) {
    const player = await db.livePlayer.findFirst({ where });
    if (!player) throw new HttpError(409, "You have not joined this round. Join the next one in its join stage.");
    const answer = change(answerOf(round, player));
    const data = { answerJson: JSON.stringify(answer), points: round.rules.score(round.solution, answer) };
    // If another request has changed the answer since it was read, nothing is written and this starts again.
    const { count } = await db.livePlayer.updateMany({ where: { ...where, answerJson: player.answerJson }, data });
    if (count > 0) return;
  }
}

/** Equal points share a rank, within which the higher total leads. */
export async function rankPlayers(db: Database, { tournamentId, number }: LiveRound): Promise<RankedPlayer[]> {
  const players = await db.livePlayer.findMany({
    where: { tournamentId, round: number },
    include: { account: { select: { name: true } } },
    orderBy: [{ points: "desc" }, { earlierPoints: "desc" }, { accountId: "asc" }],
  });
  const ranks = placesBy([{ title: "Points", best: "most", values: players.map(({ points }) => points) }]);
  return players.map((player, index) => ({
    accountId: player.accountId,
    rank: ranks[index]!,
    name: player.account.name,
    points: player.points,
    total: totalOf(player),
    answerJson: player.answerJson,
  }));
}
