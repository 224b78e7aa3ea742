import { Solver } from "@clanmelee/sdk/wwwordz";

/** Solvers never meet, so a check needs nothing of it. */
export default class SparringPartner extends Solver {
  constructor() {
    super("Sparring partner");
  }

  findWords(): string[] {
    return [];
  }
}
