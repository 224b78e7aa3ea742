import { placesBy } from "@clanmelee/engine";
import type { Database, LivePlayer } from "@clanmelee/store";
import type { LiveRound } from "./rounds.ts";

export interface RankedPlayer {
  accountId: string;
  rank: number;
  name: string;
  points: number;
  total: number;
}

export const totalOf = (player: LivePlayer): number => player.points + player.earlierPoints;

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
    SET round = excluded.round, "earlierPoints" = player."earlierPoints" + player.points, points = 0
    WHERE player.round < excluded.round
    RETURNING *`;
  return changed ?? db.livePlayer.findFirstOrThrow({ where: { tournamentId, accountId } });
}

/** False if the account has not joined the round. */
export async function setPoints(db: Database, round: LiveRound, accountId: string, points: number): Promise<boolean> {
  const where = { tournamentId: round.tournamentId, accountId, round: round.number };
  return (await db.livePlayer.updateMany({ where, data: { points } })).count > 0;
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
  }));
}
