import type { Player } from "./referee.ts";

/** What a person has chosen so far. */
export interface Script {
  team: string;
  steps: string;
}

export function scriptedPlayer({ team, steps }: Script): Player {
  let taken = 0;
  return { team, choose: () => steps[taken++] };
}
