import type { ClanMember } from "./clan-member.ts";

/** Extend this, with a constructor that takes the id, and make your class the default export. */
export abstract class Clan {
  readonly name: string;
  /** Dealt anew for each round. Give it to every member. */
  readonly id: number;

  constructor(name: string, id: number) {
    this.name = name;
    this.id = id;
  }

  /** The factory method: spend at most `hitPoints` on the members for one round. */
  abstract getClanMembers(hitPoints: number): Iterable<ClanMember>;
}
