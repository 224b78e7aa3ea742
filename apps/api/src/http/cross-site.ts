import type { FastifyRequest } from "fastify";
import { Refusal } from "./problems.ts";

const READING_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

function comesFromAnotherOrigin({ headers, host }: FastifyRequest): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send only Origin. Programs send neither.
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== host;
}

/** SameSite alone would trust every other host of the same university, and every other port of this one. */
export function refuseCrossSite(request: FastifyRequest): void {
  if (READING_METHODS.has(request.method) || !comesFromAnotherOrigin(request)) return;
  throw new Refusal(403, "A page of another site made this request. Use this server's own pages.");
}
