import { STATUS_CODES } from "node:http";
import { messageOf } from "@clanmelee/messages";
import { outageOf, type Outage } from "@clanmelee/store";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";

export const PROBLEM_TYPE = "application/problem+json";

/** RFC 9457. */
export const problem = z.looseObject({ type: z.string(), title: z.string(), status: z.int(), detail: z.string() });

/** An error whose message is meant for the caller. It names the cause and the remedy. */
export class HttpError extends Error {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  /** Further members of the problem details, for programs. */
  members: object = {};

  constructor(statusCode: number, detail: string, headers: Record<string, string> = {}) {
    super(detail);
    this.statusCode = statusCode;
    this.headers = headers;
  }

  with(members: object): this {
    this.members = { ...this.members, ...members };
    return this;
  }

  /** Tells programs which field to correct, such as `body.name`, so that the message can be in a user's words. */
  about(path: string): this {
    return this.with({ errors: [{ path, detail: this.message }] });
  }
}

/** Also the answer for what the caller may not know of. */
export const notFound = (thing: string): HttpError =>
  new HttpError(404, `There is no such ${thing}, or it is not open to you. Check the address and who is logged in.`);

export const noSuchRoute = (): HttpError =>
  new HttpError(404, "There is no such route. /api/openapi.json lists them all.");

const OUTAGES: Record<Outage, string> = {
  unreachable:
    "The server cannot reach its database just now. Nothing that it has confirmed is lost. Try again shortly.",
  full: "The server's disk is full. Nothing that it has confirmed is lost. Tell your instructor, and try again later.",
};

export function sendProblem(error: FastifyError | HttpError, request: FastifyRequest, reply: FastifyReply): void {
  const outage = error.statusCode === undefined && outageOf(error);
  if (outage) {
    request.log.warn({ cause: messageOf(error) }, "The database is out.");
    return sendProblem(new HttpError(503, OUTAGES[outage], { "retry-after": "5" }), request, reply);
  }
  const status = error.statusCode ?? 500;
  const isMeant = error instanceof HttpError || status < 500;
  if (!isMeant) request.log.error({ err: error, route: request.routeOptions.url }, "A request failed.");
  const detail = isMeant ? error.message : "The server failed. Try again; the cause is in the server's log.";
  const { headers = {}, members = {} } = error instanceof HttpError ? error : {};
  void reply
    .code(status)
    .headers(headers)
    .type(PROBLEM_TYPE)
    .send(JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, ...members }));
}
