import type { Game } from "@clanmelee/engine";
import type { Runner } from "@clanmelee/runner";
import type { Store } from "@clanmelee/store";
import type { Logger } from "pino";

export interface WorkerContext {
  store: Store;
  runner: Pick<Runner, "jobs" | "memoryBytes" | "checkUpload" | "canCheck" | "playRound">;
  gameById: (id: string) => Game;
  log: Logger;
}
