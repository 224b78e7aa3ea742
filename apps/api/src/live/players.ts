import { placesBy } from "@clanmelee/engine";
import type { Database, LivePlayer } from "@clanmelee/store";
import type { LiveRound } from "./rounds.ts";

export interface RankedPlayer {
  userId: string;
  rank: number;
  name: string;
  points: number;
  total: number;
}

export const totalOf = (player: LivePlayer): number => player.points + player.earlierPoints;

/** One statement, so that the last round's points are carried over exactly once, whatever else arrives with it. */
export async function register(db: Database, { tournamentId, number }: LiveRound, userId: string): Promise<LivePlayer> {
  const [changed] = await db.$queryRaw<LivePlayer[]>`
    INSERT INTO "LivePlayer" AS player ("tournamentId", "userId", round)
    VALUES (${tournamentId}::uuid, ${userId}::uuid, ${number})
    ON CONFLICT ("tournamentId", "userId") DO UPDATE
    SET round = excluded.round, "earlierPoints" = player."earlierPoints" + player.points, points = 0
    WHERE player.round < excluded.round
    RETURNING *`;
  return changed ?? db.livePlayer.findFirstOrThrow({ where: { tournamentId, userId } });
}

/** False if the user has not joined the round. */
export async function setPoints(db: Database, round: LiveRound, userId: string, points: number): Promise<boolean> {
  const where = { tournamentId: round.tournamentId, userId, round: round.number };
  return (await db.livePlayer.updateMany({ where, data: { points } })).count > 0;
}

/** Equal points share a rank, within which the higher total leads. */
export async function rankPlayers(db: Database, { tournamentId, number }: LiveRound): Promise<RankedPlayer[]> {
  const players = await db.livePlayer.findMany({
    where: { tournamentId, round: number },
    include: { user: { select: { name: true } } },
    orderBy: [{ points: "desc" }, { earlierPoints: "desc" }, { userId: "asc" }],
  });
  const ranks = placesBy([{ title: "Points", best: "most", values: players.map(({ points }) => points) }]);
  return players.map((player, index) => ({
    userId: player.userId,
    rank: ranks[index]!,
    name: player.user.name,
    points: player.points,
    total: totalOf(player),
  }));
}
