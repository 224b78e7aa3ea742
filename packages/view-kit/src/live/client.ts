import type { LiveRanking, LiveStatus } from "@clanmelee/client";

/** One person's access to one tournament's live rounds. A call outside its stage is refused. */
export interface LiveClient {
  /** Tells this tournament and person from all others, in caches and in the browser's storage. */
  key: string;
  /** The name under which the server tells the page of changes. */
  subject: string;
  status(): Promise<LiveStatus>;
  join(): Promise<LiveStatus>;
  puzzle(): Promise<{ round: number; puzzle: unknown }>;
  /** The server merges it with what it has, so it is safe to repeat. */
  addAnswer(round: number, answer: unknown): Promise<void>;
  ranking(): Promise<LiveRanking>;
  /** Only staff have it. */
  end?: (round: number) => Promise<void>;
}
