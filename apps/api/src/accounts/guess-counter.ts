import { hash } from "node:crypto";
import type { Database } from "@clanmelee/store";
import { Refusal } from "../http/problems.ts";

interface Tally {
  count: number;
  expiresAt: Date;
}

/** One limit on guesses, or on other tries. The database counts, so the limit holds across processes and restarts. */
export class GuessCounter {
  readonly #db: Database;
  readonly #max: number;
  readonly #windowMs: number;
  readonly #what: string;

  constructor(db: Database, max: number, windowMs: number, what: string) {
    this.#db = db;
    this.#max = max;
    this.#windowMs = windowMs;
    this.#what = what;
  }

  /** Throws if this guess is one too many. A window starts with its first guess. */
  async count(guesser: string): Promise<void> {
    const now = new Date();
    const [tally] = await this.#db.$queryRaw<Tally[]>`
      INSERT INTO "GuessCount" AS old (key, count, "expiresAt")
      VALUES (${this.#keyOf(guesser)}, 1, ${new Date(now.getTime() + this.#windowMs)})
      ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old."expiresAt" > ${now} THEN old.count + 1 ELSE 1 END,
        "expiresAt" = CASE WHEN old."expiresAt" > ${now} THEN old."expiresAt" ELSE excluded."expiresAt" END
      RETURNING count, "expiresAt"`;
    if (tally!.count > this.#max) throw this.#refusal(tally!);
  }

  /** Takes back a guess that was right. */
  async refund(guesser: string): Promise<void> {
    await this.#db.$executeRaw`
      UPDATE "GuessCount" SET count = count - 1 WHERE key = ${this.#keyOf(guesser)} AND count > 0`;
  }

  async refuseIfSpent(guesser: string): Promise<void> {
    const where = { key: this.#keyOf(guesser), count: { gt: this.#max }, expiresAt: { gt: new Date() } };
    const tally = await this.#db.guessCount.findUnique({ where });
    if (tally) throw this.#refusal(tally);
  }

  /** Hashed, because what people type as their email is sometimes their password. */
  #keyOf(guesser: string): string {
    return hash("sha256", JSON.stringify([this.#what, this.#max, guesser]));
  }

  #refusal({ expiresAt }: Tally): Refusal {
    const seconds = String(Math.max(1, Math.ceil((expiresAt.getTime() - Date.now()) / 1000)));
    return new Refusal(429, `Too many ${this.#what}. Try again in ${seconds} seconds.`, {
      "retry-after": seconds,
    });
  }
}
