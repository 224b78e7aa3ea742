import { melee, type MeleeDetails } from "@clanmelee/engine/melee";
import type { RoundRecord } from "@clanmelee/engine";
import { Runner } from "@clanmelee/runner";
import { writeClan, type ClanParts } from "./clans.ts";

/** All files share it, since new round processes are slow until they are warm. They end when this process does. */
export const runner = new Runner({ jobs: 2 });

interface Options {
  budget?: number;
  seed?: string;
  limits?: object;
  traced?: boolean;
  using?: Runner;
}

/** Plays one round at exactly this budget, in real isolates, with the clans seated in the order given. */
export async function playRound(clans: (ClanParts | string)[], options: Options = {}) {
  const { budget = 1000, seed = "test", limits, traced, using = runner } = options;
  const settings = melee.settings.parse({ hitPoints: [budget], limits });
  const plan = { ...melee.planRounds(seed, settings)[0]!, hitPoints: budget, traced };
  const locations = clans.map((clan) => (typeof clan === "string" ? clan : writeClan(clan)));
  const entrants = await using.load(melee, settings, locations);
  const record = (await using.playRound({ game: melee, settings, plan, entrants })) as RoundRecord<MeleeDetails>;
  return { ...record, plan, accounts: record.details.accounts };
}

/** Two honest clans that fight on whatever a third does. */
export const BYSTANDERS: ClanParts[] = [
  { name: "A" },
  { name: "B", decide: "return me.clanId === other.clanId ? 0 : 14;" },
];

/** What must not depend on how a clan came to forfeit. */
export const outcomeOf = ({ winner, places, facts, details }: RoundRecord) => ({ winner, places, facts, details });
