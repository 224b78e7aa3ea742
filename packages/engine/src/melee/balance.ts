import type { ClanAccount } from "./round.ts";

/** The budget, plus healing, less what was not spent and all losses, is `hitPoints`. */
export interface Balance extends ClanAccount {
  unspent: number;
  lostToForfeit: number;
}

/** The account of a clan that forfeits stops at that turn, so it still has the hit points that the clan then lost. */
export function balanceOf(account: ClanAccount, budget: number): Balance {
  const lostToForfeit = account.outInTurn === null ? 0 : account.hitPoints;
  return { ...account, unspent: budget - account.spent, lostToForfeit, hitPoints: account.hitPoints - lostToForfeit };
}
