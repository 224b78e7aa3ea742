import { damageOf, type Pokemon } from "@clanmelee/sdk/pokemon";

/** The damage of each blow that the attacker has left, the hardest first. */
function blowsOf(attacker: Pokemon, defender: Pokemon): number[] {
  const blows: number[] = [];
  for (const move of attacker.moves) {
    const damage = damageOf(attacker, move, defender);
    for (let left = move.pp; left > 0; left--) blows.push(damage);
  }
  return blows.sort((a, b) => b - a);
}

/** If both stay in and hit their hardest until one faints: the health that the foe loses, less the health that I do. */
export function gainOfDuel(mine: Pokemon, foe: Pokemon, iStart: boolean): number {
  const fighters = [mine, foe];
  const blows = [blowsOf(mine, foe), blowsOf(foe, mine)];
  const health = [mine.hitPoints, foe.hitPoints];
  for (let side = iStart ? 0 : 1; health[0]! > 0 && health[1]! > 0; side = 1 - side) {
    const blow = blows[side]!.shift();
    const hurt = blow === undefined ? side : 1 - side;
    health[hurt] = Math.max(0, health[hurt]! - (blow ?? fighters[side]!.attackDamage));
  }
  return foe.hitPoints - health[1]! - (mine.hitPoints - health[0]!);
}
