import { hash } from "node:crypto";
import type { Database, Prisma } from "@clanmelee/store";
import { HttpError } from "./problems.ts";

interface Count {
  count: number;
  expiresAt: Date;
}

/** Hashed, because what people type as their email is sometimes their password. */
const hashOf = (...parts: unknown[]): string => hash("sha256", JSON.stringify(parts));

/** Lifts every limit on this subject, from every address. */
export async function liftRateLimits(tx: Prisma.TransactionClient, subject: string): Promise<void> {
  await tx.rateLimitCount.deleteMany({ where: { subject: hashOf(subject) } });
}

/**
 * A limit on attempts for each subject, such as an account, and if an address is given for each address apart. The
 * database counts, so the limit holds across processes and restarts.
 */
export class RateLimit {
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

  /** Throws if this attempt is one too many. A window starts with its first attempt. */
  async count(subject: string, address?: string): Promise<void> {
    const now = new Date();
    const [counted] = await this.#db.$queryRaw<Count[]>`
      INSERT INTO "RateLimitCount" AS old (key, subject, count, "expiresAt")
      VALUES (${this.#keyOf(subject, address)}, ${hashOf(subject)}, 1, ${new Date(now.getTime() + this.#windowMs)})
      ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN old."expiresAt" > ${now} THEN old.count + 1 ELSE 1 END,
        "expiresAt" = CASE WHEN old."expiresAt" > ${now} THEN old."expiresAt" ELSE excluded."expiresAt" END
      RETURNING count, "expiresAt"`;
    if (counted!.count > this.#max) throw this.#refusal(counted!);
  }

  /** Takes back an attempt that succeeded. */
  async refund(subject: string, address?: string): Promise<void> {
    await this.#db.$executeRaw`
      UPDATE "RateLimitCount" SET count = count - 1 WHERE key = ${this.#keyOf(subject, address)} AND count > 0`;
  }

  async refuseIfSpent(subject: string): Promise<void> {
    const where = { key: this.#keyOf(subject), count: { gt: this.#max }, expiresAt: { gt: new Date() } };
    const counted = await this.#db.rateLimitCount.findUnique({ where });
    if (counted) throw this.#refusal(counted);
  }

  #keyOf(subject: string, address?: string): string {
    return hashOf(this.#what, this.#max, subject, address);
  }

  #refusal({ expiresAt }: Count): HttpError {
    const seconds = String(Math.max(1, Math.ceil((expiresAt.getTime() - Date.now()) / 1000)));
    return new HttpError(429, `Too many ${this.#what}. Try again in ${seconds} seconds.`, {
      "retry-after": seconds,
    });
  }
}
