import { hash, randomBytes } from "node:crypto";
import type { CookieSerializeOptions } from "@fastify/cookie";
import type { Database, Account } from "@clanmelee/store";
import type { FastifyReply, FastifyRequest } from "fastify";
import { HttpError } from "./problems.ts";

export const SESSION_COOKIE = "clanmelee_session";

/** A term, with room to spare. */
const LIFETIME_MS = 180 * 24 * 60 * 60_000;
const COOKIE_OPTIONS: CookieSerializeOptions = { path: "/", httpOnly: true, sameSite: "lax" };

export const randomToken = (): string => randomBytes(32).toString("base64url");

/** A token is 256 random bits, so a fast hash is enough. */
export const hashToken = (token: string): string => hash("sha256", token);

export const bearerOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];

export const tokenOf = (request: FastifyRequest): string | undefined =>
  bearerOf(request) ?? request.cookies[SESSION_COOKIE];

export function accountOf(db: Database, token: string): Promise<Account | null> {
  return db.account.findFirst({
    where: { tokens: { some: { hash: hashToken(token), expiresAt: { gt: new Date() } } } },
  });
}

export async function requireAccount(db: Database, request: FastifyRequest): Promise<Account> {
  const token = tokenOf(request);
  const account = token && (await accountOf(db, token));
  if (account) return account;
  const detail = token ? "This login has ended. Log in again." : "Log in first.";
  throw new HttpError(401, detail, { "www-authenticate": "Bearer" });
}

/** Programs use the token that is returned, and browsers the cookie. */
export async function logIn(db: Database, accountId: string, reply: FastifyReply): Promise<string> {
  const token = randomToken();
  const expiresAt = new Date(Date.now() + LIFETIME_MS);
  await db.token.create({ data: { hash: hashToken(token), accountId, expiresAt } });
  reply.setCookie(SESSION_COOKIE, token, { ...COOKIE_OPTIONS, expires: expiresAt });
  return token;
}

export async function logOut(db: Database, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  await db.token.deleteMany({ where: { hash: hashToken(tokenOf(request)!) } });
  reply.clearCookie(SESSION_COOKIE, COOKIE_OPTIONS);
}
