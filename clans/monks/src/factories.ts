import { ClanMember } from "@clanmelee/sdk";
import { Defend, Restore, Smite, TendWarriors } from "./strategies.ts";

const LARGEST_GUARD = 300;
const LARGEST_NURSE = 100;

/** Knows how to divide a budget. Which members come of it is left to the factory method of a subclass. */
abstract class MonkFactory {
  protected abstract readonly largestSize: number;

  protected abstract makeMonk(clanId: number, hitPoints: number, index: number): ClanMember;

  /** Spends the whole budget on monks of nearly equal size: two at least, so that both kinds appear. */
  makeMonks(clanId: number, budget: number): ClanMember[] {
    const count = Math.max(2, Math.ceil(budget / this.largestSize));
    const size = Math.floor(budget / count);
    const leftover = budget % count;
    return Array.from({ length: count }, (_, index) =>
      this.makeMonk(clanId, index < leftover ? size + 1 : size, index),
    );
  }
}

export class GuardFactory extends MonkFactory {
  protected readonly largestSize: number = LARGEST_GUARD;

  protected makeMonk(clanId: number, hitPoints: number, index: number): ClanMember {
    return new ClanMember(clanId, "warrior", hitPoints, index % 2 === 0 ? new Smite() : new Defend());
  }
}

export class NurseFactory extends MonkFactory {
  protected readonly largestSize: number = LARGEST_NURSE;

  protected makeMonk(clanId: number, hitPoints: number, index: number): ClanMember {
    return new ClanMember(clanId, "healer", hitPoints, index % 2 === 0 ? new Restore() : new TendWarriors());
  }
}
