import { Clan, type ClanMember } from "@clanmelee/sdk";
import { GuardFactory, NurseFactory } from "./factories.ts";

const NURSE_SHARE = 0.5;

/** The main factory only splits the budget. Each part of the monastery has a factory of its own. */
export default class Monks extends Clan {
  constructor(id: number) {
    super("Monks", id);
  }

  getClanMembers(hitPoints: number): ClanMember[] {
    const forNurses = Math.floor(hitPoints * NURSE_SHARE);
    return [
      ...new NurseFactory().makeMonks(this.id, forNurses),
      ...new GuardFactory().makeMonks(this.id, hitPoints - forNurses),
    ];
  }
}
