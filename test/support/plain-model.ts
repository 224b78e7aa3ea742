// The rules of Clan Melee written the obvious way: an object for each member, and no code shared with the engine.
// The engine is tested against it, and the benchmark uses it as its baseline.

export interface Fighter {
  clanId: number;
  type: "warrior" | "healer";
  hitPoints: number;
  maxHitPoints: number;
  decideActionPoints(other: Fighter): number;
}

export interface Randomness {
  /** Lines the living up two by two. An odd one at the end sits out. */
  pairUp(living: Fighter[]): Fighter[];
  isCaught(runner: Fighter): boolean;
}

export interface Losses {
  lostToEnemies: number;
  lostToFriends: number;
  lostToPenalties: number;
  lostToAgeing: number;
  gainedByHealing: number;
}

export interface RoundHooks {
  /** This is called with the outcome of each interaction, for each member. */
  onOutcome?(member: Fighter, losses: Losses): void;
  /** The clans that forfeit in this turn. */
  forfeitsIn?(turn: number): Set<number>;
  afterTurn?(turn: number, living: Fighter[]): void;
}

export const plainRandomness: Randomness = {
  pairUp(living: Fighter[]): Fighter[] {
    for (let unplaced = living.length; unplaced > 1; unplaced--) {
      const drawn = Math.floor(Math.random() * unplaced);
      const last = living[unplaced - 1]!;
      living[unplaced - 1] = living[drawn]!;
      living[drawn] = last;
    }
    return living;
  },
  isCaught: (): boolean => Math.random() < 0.5,
};

function pointsOf(me: Fighter, other: Fighter): number {
  const affordable = 10 + 2 * me.hitPoints;
  return Math.min(Math.max(Math.floor(me.decideActionPoints(other)), 0), affordable);
}

function lossesOf(me: Fighter, other: Fighter, penalty: number, damage: number, healing: number): Losses {
  const unhealed = me.hitPoints - penalty - damage;
  const newMax = me.maxHitPoints - 1;
  const paid = Math.min(penalty, me.hitPoints + healing);
  const suffered = Math.min(damage, me.hitPoints + healing - paid);
  const friendly = me.clanId === other.clanId;
  return {
    lostToEnemies: friendly ? 0 : suffered,
    lostToFriends: friendly ? suffered : 0,
    lostToPenalties: paid,
    lostToAgeing: Math.max(0, unhealed - newMax),
    gainedByHealing: Math.min(healing, Math.max(0, newMax - unhealed)),
  };
}

function receive(
  me: Fighter,
  mine: number,
  other: Fighter,
  theirs: number,
  randomness: Randomness,
  hooks: RoundHooks,
): void {
  const penalty = Math.max(0, Math.ceil((mine - 10) / 2));
  const healing = other.type === "healer" ? theirs : 0;
  const damage = other.type === "warrior" && (mine > 0 || randomness.isCaught(me)) ? theirs : 0;
  hooks.onOutcome?.(me, lossesOf(me, other, penalty, damage, healing));
  me.maxHitPoints -= 1;
  me.hitPoints = Math.min(me.maxHitPoints, me.hitPoints - penalty - damage + healing);
}

export function playPlainRound(
  members: Fighter[],
  randomness: Randomness,
  hooks: RoundHooks = {},
): { winner: number | null; turns: number; decisions: number } {
  let living = members.filter((member) => member.hitPoints > 0);
  let turns = 0;
  let decisions = 0;
  while (living.some((member) => member.clanId !== living[0]!.clanId)) {
    turns += 1;
    const gone = hooks.forfeitsIn?.(turns);
    const line = randomness.pairUp(living);
    for (let index = 1; index < line.length; index += 2) {
      const first = line[index - 1]!;
      const second = line[index]!;
      const firstPoints = pointsOf(first, second);
      const secondPoints = pointsOf(second, first);
      if (gone?.has(first.clanId) || gone?.has(second.clanId)) continue;
      receive(first, firstPoints, second, secondPoints, randomness, hooks);
      receive(second, secondPoints, first, firstPoints, randomness, hooks);
      decisions += 2;
    }
    living = living.filter((member) => member.hitPoints > 0 && !gone?.has(member.clanId));
    hooks.afterTurn?.(turns, living);
  }
  return { winner: living[0]?.clanId ?? null, turns, decisions };
}
