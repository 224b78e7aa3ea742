import { normalizeIP } from "@fastify/rate-limit";
import type { Database, User } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import type { Api } from "../http/api.ts";
import { Refusal } from "../http/problems.ts";
import { passwordMatches } from "./passwords.ts";
import type { Credentials } from "./schemas.ts";

const MINUTE = 60_000;
/** More keys than can be guessed at in one window, so that nobody can push a count out. */
const STORE_OPTIONS = { cache: 200_000 };

type Limiter = ReturnType<Api["createRateLimit"]>;

function refuseIfSpent(state: Awaited<ReturnType<Limiter>>, what: string): void {
  if (state.isAllowed || !state.isExceeded) return;
  const seconds = String(state.ttlInSeconds);
  throw new Refusal(429, `Too many wrong ${what}. Try again in ${seconds} seconds.`, { "retry-after": seconds });
}

/** Only wrong guesses count, so a whole class can log in and join from behind one address. */
export class GuessLimits {
  readonly #db: Database;
  readonly #accountOf = new WeakMap<FastifyRequest, string>();
  readonly #passwords: Limiter[];
  readonly #joinCodes: Limiter;

  constructor(api: Api, db: Database) {
    const limit = (max: number, timeWindow: number, keyGenerator: (request: FastifyRequest) => string): Limiter =>
      api.createRateLimit({ ...STORE_OPTIONS, max, timeWindow, keyGenerator });
    this.#db = db;
    this.#passwords = [
      limit(10, 5 * MINUTE, (request) => `${normalizeIP(request.ip)} ${this.#accountOf.get(request)}`),
      // Higher than one address can reach, so that a stranger elsewhere cannot lock the owner out.
      limit(100, 15 * MINUTE, (request) => this.#accountOf.get(request)!),
    ];
    this.#joinCodes = limit(60, MINUTE, (request) => normalizeIP(request.ip));
  }

  /** The account, if the password is right. A guess is counted first, or many at once would all get through. */
  async tryPassword(request: FastifyRequest, { email, password }: Credentials): Promise<User | undefined> {
    this.#accountOf.set(request, email);
    for (const limiter of this.#passwords) refuseIfSpent(await limiter(request), "passwords for this account");
    const user = await this.#db.user.findFirst({ where: { OR: [{ email }, { login: email }] } });
    if (!(await passwordMatches(password, user?.passwordHash))) return undefined;
    for (const limiter of this.#passwords) await limiter(request, { refund: true });
    return user!;
  }

  /** The course's id, if the code is right. A guess is counted last, because a class sends its codes all at once. */
  async tryJoinCode(request: FastifyRequest, joinCode: string): Promise<string | undefined> {
    const course = await this.#db.course.findUnique({ where: { joinCode } });
    refuseIfSpent(await this.#joinCodes(request, { increment: !course }), "join codes from this address");
    return course?.id;
  }
}
