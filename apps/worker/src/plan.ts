import type { Game, GameSettings, RoundPlan } from "@clanmelee/engine";
import { settingsOf, type Evaluation } from "@clanmelee/store";
import type { WorkerContext } from "./context.ts";

export type EvaluationWithGame = Evaluation & { tournament: { game: string } };
export const WITH_GAME = { tournament: { select: { game: true } } } as const;

export interface EvaluationPlan {
  game: Game;
  settings: GameSettings;
  rounds: RoundPlan[];
}

/** Throws if this worker would not play the evaluation by the rules that it records. */
export function planEvaluation({ gameById }: WorkerContext, evaluation: EvaluationWithGame): EvaluationPlan {
  const game = gameById(evaluation.tournament.game);
  if (game.rulesVersion !== evaluation.rulesVersion) {
    throw new Error(
      `The evaluation needs version ${evaluation.rulesVersion} of the rules, and a worker has version ` +
        `${game.rulesVersion}. Run the same clanmelee on the server and on all workers, and start a new evaluation. ` +
        "For late work or further seeds, rerun the final first.",
    );
  }
  const settings = game.settings.parse(settingsOf(evaluation));
  return { game, settings, rounds: game.planRounds(evaluation.seed, settings) };
}
