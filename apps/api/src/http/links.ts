import type { FastifyRequest } from "fastify";

/** Gives the address of a page that takes a one-time token. */
export type LinkTo = (request: FastifyRequest, page: "invitation" | "reset", token: string) => string;

/** Without a public address, links lead to the host by which the caller reached this server. */
export const linksAt =
  (publicUrl: string | undefined): LinkTo =>
  ({ protocol, host }, page, token) =>
    `${publicUrl ?? `${protocol}://${host}`}/${page}?token=${token}`;
