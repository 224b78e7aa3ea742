import type { ActionPointDecider, ClanMember } from "@clanmelee/sdk";

const RUN_AWAY = 0;
const FREE_POINTS = 10;

/** Gives a number from 0 up to 1, as Math.random does. Passing it in lets a test load the dice. */
export type Dice = () => number;

type Bet = (me: ClanMember, other: ClanMember) => number;

/** Everything but its last hit point. */
const bankroll = (me: ClanMember): number => FREE_POINTS + 2 * (me.hitPoints - 1);

export const betOnKill: Bet = (me, enemy) => Math.max(FREE_POINTS, Math.min(enemy.hitPoints, bankroll(me)));
export const betOnCure: Bet = (me, friend) => Math.min(friend.maxHitPoints - friend.hitPoints, bankroll(me));

/** Makes its bet with the given chance, and else plays for free. Nobody can tell from its looks which it will be. */
export class Bluff implements ActionPointDecider {
  private readonly bet: Bet;
  private readonly chance: number;
  private readonly dice: Dice;

  constructor(bet: Bet, chance: number, dice: Dice) {
    this.bet = bet;
    this.chance = chance;
    this.dice = dice;
  }

  decideActionPoints(me: ClanMember, other: ClanMember): number {
    // Luck decides how much, never for whom.
    const isEnemy = other.clanId !== me.clanId;
    if (isEnemy !== (me.type === "warrior")) return RUN_AWAY;
    return this.dice() < this.chance ? this.bet(me, other) : FREE_POINTS;
  }
}
