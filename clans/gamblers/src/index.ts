import { Clan, ClanMember } from "@clanmelee/sdk";
import { betOnCure, betOnKill, Bluff, type Dice } from "./strategies.ts";

const SMALLEST_STACK = 30;
const LARGEST_STACK = 800;
const SIDEKICK_SIZE = 10;
const LONG_SHOT = 0.25;

export default class Gamblers extends Clan {
  private readonly dice: Dice;

  // In a melee Math.random is seeded, so the same seed still gives the same round.
  constructor(id: number, dice: Dice = () => Math.random()) {
    super("Gamblers", id);
    this.dice = dice;
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    // Rolled once for the whole clan. Thousands of separate rolls would average out to the same clan every round.
    const stack = SMALLEST_STACK + Math.floor(this.dice() * (LARGEST_STACK - SMALLEST_STACK + 1));
    const nerve = this.dice();
    const highRoller = new Bluff(betOnKill, nerve, this.dice);

    const gamblers = [
      new ClanMember(this.id, "warrior", SIDEKICK_SIZE, new Bluff(betOnKill, 1, this.dice)),
      new ClanMember(this.id, "healer", SIDEKICK_SIZE, new Bluff(betOnCure, 1, this.dice)),
      new ClanMember(this.id, "healer", SIDEKICK_SIZE, new Bluff(betOnCure, LONG_SHOT, this.dice)),
    ];
    for (let left = hitPoints - gamblers.length * SIDEKICK_SIZE; left > 0; left -= stack) {
      gamblers.push(new ClanMember(this.id, "warrior", Math.min(stack, left), highRoller));
    }
    return gamblers;
  }
}
