import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deriveRandom, type Random } from "@clanmelee/engine";

type Choose = <T>(...options: T[]) => T;

/** Each gives the body of a decider, for a member that has met someone whom it wants to act on. */
const ATTACKS: ((choose: Choose) => string)[] = [
  (choose) => `return ${choose(10, 10, 11, 14, 20, 36)};`,
  (choose) => `return other.hitPoints <= ${choose(20, 30, 60)} ? other.hitPoints : 10;`,
  (choose) => `return other.type === "warrior" ? 10 : ${choose(16, 30)};`,
  (choose) => `return other.hitPoints > ${choose(2, 3)} * me.hitPoints ? 0 : ${choose(10, 18)};`,
  (choose) => `return me.hitPoints > me.maxHitPoints / 2 ? ${choose(12, 22)} : 10;`,
  (choose) => `return other.maxHitPoints < ${choose(150, 400)} ? ${choose(26, 40)} : 10;`,
  (choose) => `return Math.random() < ${choose(0.1, 0.25)} ? ${choose(0, 30)} : 10;`,
];
const CURES: ((choose: Choose) => string)[] = [
  (choose) => `return ${choose(10, 10, 16)};`,
  (choose) => `return Math.min(${choose(10, 30)}, other.maxHitPoints - other.hitPoints);`,
  (choose) => `return other.hitPoints < ${choose(50, 120)} ? ${choose(24, 34)} : 10;`,
  (choose) => `return me.hitPoints > other.hitPoints ? ${choose(14, 26)} : 0;`,
];

function writeClanSource(name: string, random: Random, memberSize?: number): string {
  const choose: Choose = (...options) => options[random.below(options.length)]!;
  const healerShare = choose(0.05, 0.1, 0.15, 0.2);
  const squads = [
    { type: "warrior", share: 0.7 - 2 * healerShare, body: choose(...ATTACKS)(choose) },
    { type: "warrior", share: 0.3, body: choose(...ATTACKS)(choose) },
    { type: "healer", share: healerShare, body: choose(...CURES)(choose) },
    { type: "healer", share: healerShare, body: choose(...CURES)(choose) },
  ];
  const deciders = squads.map(
    ({ type, body }, index) => `class Squad${index} {
  decideActionPoints(me: ClanMember, other: ClanMember): number {
    if (other.clanId ${type === "healer" ? "!==" : "==="} me.clanId) return 0;
    ${body}
  }
}`,
  );
  const raisings = squads.map(({ type, share }, index) => {
    const size = memberSize ?? choose(100, 150, 250, 400, 500, 500, 700, 750, 1000, 1000);
    return `    raise("${type}", Math.floor(budget * ${share.toFixed(2)}), ${size}, new Squad${index}());`;
  });
  return `import { Clan, ClanMember, type ActionPointDecider, type ClanMemberType } from "@clanmelee/sdk";
${deciders.join("\n")}
export default class ${name} extends Clan {
  constructor(id: number) {
    super("${name}", id);
  }
  getClanMembers(budget: number): ClanMember[] {
    const all: ClanMember[] = [];
    const raise = (type: ClanMemberType, purse: number, size: number, decider: ActionPointDecider): void => {
      for (let spent = 0; spent < purse; spent += size) {
        all.push(new ClanMember(this.id, type, Math.min(size, purse - spent), decider));
      }
    };
${raisings.join("\n")}
    return all;
  }
}
`;
}

/** Writes legal clans like those of a real class, and returns their folders. A swarm's members have 1 hit point each. */
export async function generateClass(
  folder: string,
  seed: string,
  clans: number,
  swarm: boolean = false,
): Promise<string[]> {
  const names = [...Array.from({ length: clans }, (_, index) => `Student${index + 1}`), ...(swarm ? ["Swarm"] : [])];
  return Promise.all(
    names.map(async (name) => {
      const source = writeClanSource(name, deriveRandom(seed, name), name === "Swarm" ? 1 : undefined);
      await mkdir(join(folder, name), { recursive: true });
      await writeFile(join(folder, name, "index.ts"), source);
      return join(folder, name);
    }),
  );
}
