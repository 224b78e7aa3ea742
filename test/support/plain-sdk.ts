// Lets the plain model play real clans, with no sandbox. Give it only clans that keep the rules.
import { bundlePackage, readLocation } from "@clanmelee/compiler";
import type { Fighter } from "./plain-model.ts";

interface Decider {
  decideActionPoints(me: Fighter, other: Fighter): number;
}

class ClanMember implements Fighter {
  declare clanId: number;
  declare type: Fighter["type"];
  declare hitPoints: number;
  declare maxHitPoints: number;
  declare decider: Decider;

  constructor(clanId: number, type: Fighter["type"], hitPoints: number, decider: Decider) {
    this.clanId = clanId;
    this.type = type;
    this.hitPoints = Math.min(1000, Math.floor(hitPoints));
    this.maxHitPoints = this.hitPoints;
    this.decider = decider;
  }

  decideActionPoints(other: Fighter): number {
    return this.decider.decideActionPoints(this, other);
  }
}

class Clan {
  name: string;
  id: number;

  constructor(name: string, id: number) {
    this.name = name;
    this.id = id;
  }
}

export type PlainClanClass = new (id: number) => Clan & { getClanMembers(hitPoints: number): Iterable<Fighter> };

export async function loadPlainClan(location: string): Promise<PlainClanClass> {
  const { program } = await bundlePackage(await readLocation(location), ["@clanmelee/sdk"]);
  if ("problem" in program) throw new Error(program.problem.message);
  const module = { exports: {} as { default: PlainClanClass } };
  // oxlint-disable-next-line typescript/no-implied-eval -- running without a sandbox is the point
  new Function("require", "module", program.code)(() => ({ Clan, ClanMember }), module);
  return module.exports.default;
}
