import type { Entrant, Game } from "@clanmelee/engine";

/** A student's own files, by safe relative path. */
export type Work = Map<string, Uint8Array>;

/** What the API hands out but cannot make, because it neither runs a bot nor knows a game. */
export interface GameAssets {
  /** The built web app. */
  pagesFolder: string;
  openWork(upload: { fileName: string; bytes: Uint8Array }): Promise<Work>;
  starterZip(game: Game): Promise<Uint8Array>;
  exampleNames(game: Game): Promise<string[]>;
  /** Ready to play, by those names. */
  examples(game: Game): Promise<Map<string, Entrant>>;
  /** The starter as it would play if it were handed in unchanged. */
  starter(game: Game): Promise<Entrant>;
}
