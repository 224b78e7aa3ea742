import { sumOf, winRate } from "@clanmelee/engine";
import { countingFinal, NOT_SET_ASIDE } from "@clanmelee/grading";
import { standingsOf, type Database, type Tournament } from "@clanmelee/store";
import * as z from "zod";

export const luck = z.object({
  seedsPlayed: z.int(),
  seedsLeft: z.int(),
  seedsFailed: z.int(),
  chances: z
    .array(
      z.object({
        name: z.string(),
        rank: z.int().describe("In the final that counts"),
        bonus: z.number().describe("In the final that counts"),
        chance: z
          .object({ value: z.number(), low: z.number(), high: z.number() })
          .describe("The share of further seeds on which it took a bonus place, with Wilson's 95% interval"),
        meanBonus: z.number(),
      }),
    )
    .describe("In the final's order, without opponents. Empty until a seed has been played"),
});

export type LuckView = z.input<typeof luck>;

export const runsOf = (tournamentId: string) => ({ tournamentId, kind: "luck", ...NOT_SET_ASIDE }) as const;

export async function viewLuck(db: Database, { id, luckSeedsLeft }: Tournament): Promise<LuckView> {
  const final = await countingFinal(db, id);
  const runs = await db.evaluation.findMany({
    where: runsOf(id),
    select: { status: true, standingsJson: true, endedAt: true },
  });
  const played = runs.map((run) => standingsOf(run)).filter((standings) => standings !== null);
  const byName = Map.groupBy(played.flat(), ({ name }) => name);
  const official = final && played.length > 0 ? standingsOf(final)! : [];
  return {
    seedsPlayed: played.length,
    seedsLeft: luckSeedsLeft + runs.filter(({ endedAt }) => !endedAt).length,
    seedsFailed: runs.filter(({ status }) => status === "failed").length,
    chances: official
      .filter(({ opponent }) => !opponent)
      .map(({ name, rank, bonus }) => {
        const bonuses = byName.get(name)!.map((row) => row.bonus);
        const chance = winRate(bonuses.filter((points) => points > 0).length, played.length);
        return { name, rank, bonus, chance, meanBonus: sumOf(bonuses, (points) => points) / played.length };
      }),
  };
}
