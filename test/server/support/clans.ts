/** A one-file clan. `decide` is the body of its decider, and `extra` runs when it loads. */
export function clan(
  name: string,
  { size = 20, decide = "return me.clanId === other.clanId ? 0 : 10;", extra = "" } = {},
) {
  const source = `import { Clan, ClanMember } from "@clanmelee/sdk";
${extra}
export default class extends Clan {
  constructor(id: number) {
    super(${JSON.stringify(name)}, id);
  }
  getClanMembers(hitPoints: number): ClanMember[] {
    const decider = { decideActionPoints(me: ClanMember, other: ClanMember): number { ${decide} } };
    const count = Math.floor(hitPoints / ${size});
    return Array.from({ length: count }, () => new ClanMember(this.id, "warrior", ${size}, decider));
  }
}
`;
  return { fileName: "clan.ts", bytes: Buffer.from(source) };
}

const SECRET = "SECRET\0\ud800";

/** It is accepted, but logs and, at budgets above 500, throws text that PostgreSQL would refuse. */
export const leaky = (name: string) =>
  clan(name, {
    extra: `console.log(${JSON.stringify(SECRET)});`,
    decide: `if (hitPoints > 500) throw new Error(${JSON.stringify(SECRET)}); return me.clanId === other.clanId ? 0 : 9;`,
  });

export const SMALL = { hitPoints: [100, 1000], repeat: 2 };

/** Limits under which a clan may hold more than a small machine has. */
export const ROOMY = { hitPoints: [100, 1000], repeat: 1, limits: { memoryMb: 400, decideCpuMs: 30_000 } };
/** It takes 300 MB at budgets above 500. */
export const HOARDER = clan("Hoarder", {
  extra: "let kept: Uint8Array | undefined;",
  decide: "if (hitPoints > 500) kept ??= new Uint8Array(3e8).fill(1); return me.clanId === other.clanId ? 0 : 10;",
});
