import { normalizeIP } from "@fastify/rate-limit";
import { repeat, type Database, type User } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import type { Api } from "../http/api.ts";
import { findAccount } from "./find.ts";
import { GuessCounter } from "./guess-counter.ts";
import { passwordMatches } from "./passwords.ts";
import type { Credentials } from "./schemas.ts";

const MINUTE = 60_000;

/** Only wrong guesses count, so a whole class can log in and join from behind one address. */
export class GuessLimits {
  readonly #db: Database;
  readonly #passwordsFromAddress: GuessCounter;
  readonly #passwords: GuessCounter;
  readonly #joinCodes: GuessCounter;

  constructor(api: Api, db: Database) {
    this.#db = db;
    this.#passwordsFromAddress = new GuessCounter(db, 10, 5 * MINUTE, "wrong passwords for this account");
    // Higher than one address can reach, so that a stranger elsewhere cannot lock the owner out.
    this.#passwords = new GuessCounter(db, 100, 15 * MINUTE, "wrong passwords for this account");
    this.#joinCodes = new GuessCounter(db, 60, MINUTE, "wrong join codes from this address");

    const forget = (): Promise<unknown> => db.guessCount.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    const forgetting = repeat("Forgetting old guesses", 5 * MINUTE, forget, api.log);
    api.addHook("onClose", async () => forgetting[Symbol.asyncDispose]());
  }

  /** The account, if the password is right. A guess is counted first, or many at once would all get through. */
  async tryPassword(request: FastifyRequest, { email, password }: Credentials): Promise<User | undefined> {
    const fromAddress = `${normalizeIP(request.ip)} ${email}`;
    await this.#passwordsFromAddress.count(fromAddress);
    await this.#passwords.count(email);
    const user = await findAccount(this.#db, email);
    if (!(await passwordMatches(password, user?.passwordHash))) return undefined;
    await this.#passwordsFromAddress.refund(fromAddress);
    await this.#passwords.refund(email);
    return user!;
  }

  /** The course's id, if the code is right. A guess is counted last, because a class sends its codes all at once. */
  async tryJoinCode(request: FastifyRequest, joinCode: string): Promise<string | undefined> {
    const course = await this.#db.course.findUnique({ where: { joinCode } });
    const address = normalizeIP(request.ip);
    await (course ? this.#joinCodes.refuseIfSpent(address) : this.#joinCodes.count(address));
    return course?.id;
  }
}
