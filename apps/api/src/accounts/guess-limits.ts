import { normalizeIP } from "@fastify/rate-limit";
import { repeat, type Database, type Account } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import type { Api } from "../http/api.ts";
import { HttpError } from "../http/problems.ts";
import { accountsLoggingInAs } from "./find.ts";
import { RateLimit } from "../http/rate-limit.ts";
import { passwordMatches } from "./passwords.ts";
import type { Credentials } from "./schemas.ts";

const MINUTE = 60_000;

/** The rate limits on passwords and join codes. Only wrong guesses count, so a whole class can log in and join from behind one address. */
export class GuessLimits {
  readonly #db: Database;
  readonly #passwordsFromAddress: RateLimit;
  readonly #passwords: RateLimit;
  readonly #joinCodes: RateLimit;

  constructor(api: Api, db: Database) {
    this.#db = db;
    this.#passwordsFromAddress = new RateLimit(db, 10, 5 * MINUTE, "wrong passwords for this account");
    // Higher than one address can reach, so that a stranger elsewhere cannot lock the owner out.
    this.#passwords = new RateLimit(db, 100, 15 * MINUTE, "wrong passwords for this account");
    this.#joinCodes = new RateLimit(db, 60, MINUTE, "wrong join codes from this address");

    const forget = (): Promise<unknown> => db.rateLimitCount.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    const forgetting = repeat("Forgetting old guesses", 5 * MINUTE, forget, api.log);
    api.addHook("onClose", async () => forgetting[Symbol.asyncDispose]());
  }

  /** The account, if the password is right. */
  async tryPassword(request: FastifyRequest, { email, password }: Credentials): Promise<Account | undefined> {
    return this.#guess(request, email, password, await accountsLoggingInAs(this.#db, email));
  }

  /** For what a stolen session must not be enough to do. */
  async requirePassword(request: FastifyRequest, password: string): Promise<void> {
    const { account } = request;
    if (await this.#guess(request, (account.email ?? account.login)!, password, [account])) return;
    throw new HttpError(403, "The present password is wrong.");
  }

  /** The course's id, if the code is right. A guess is counted last, because a class sends its codes all at once. */
  async tryJoinCode(request: FastifyRequest, joinCode: string): Promise<string | undefined> {
    const course = await this.#db.course.findUnique({ where: { joinCode } });
    const address = normalizeIP(request.ip);
    await (course ? this.#joinCodes.refuseIfSpent(address) : this.#joinCodes.count(address));
    return course?.id;
  }

  /** Guesses are counted for each account, so that two people who share a login name do not share a limit. */
  async #guess(
    request: FastifyRequest,
    name: string,
    password: string,
    accounts: Account[],
  ): Promise<Account | undefined> {
    const address = normalizeIP(request.ip);
    let lockout: HttpError | undefined;
    // An unknown name is counted and takes as long, so that neither tells which accounts exist.
    for (const account of accounts.length > 0 ? accounts : [undefined]) {
      const subject = account?.id ?? `unknown ${name}`;
      try {
        // A guess is counted first, or many at once would all get through.
        await this.#passwordsFromAddress.count(subject, address);
        await this.#passwords.count(subject);
      } catch (error) {
        if (!(error instanceof HttpError)) throw error;
        lockout = error;
        continue;
      }
      if (!(await passwordMatches(password, account?.passwordHash))) continue;
      await this.#passwordsFromAddress.refund(subject, address);
      await this.#passwords.refund(subject);
      return account;
    }
    if (lockout) throw lockout;
    return undefined;
  }
}
