import { Solver } from "@clanmelee/sdk/wwwordz";

/** Solvers never meet, so a check needs nothing of it. */
export default class SparringPartner extends Solver {
  readonly name = "Sparring partner";

  findWords(): string[] {
    return [];
  }
}
