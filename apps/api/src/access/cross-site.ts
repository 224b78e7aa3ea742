import type { FastifyRequest } from "fastify";
import { HttpError } from "../http/problems.ts";

const READING_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

function comesFromAnotherOrigin({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  const site = headers["sec-fetch-site"];
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send only Origin. Programs send neither.
  if (headers.origin === undefined || headers.origin === publicUrl) return false;
  return URL.parse(headers.origin)?.host !== host;
}

/** SameSite alone would trust every other host of the same university, and every other port of this one. */
export function refuseCrossSite(request: FastifyRequest, publicUrl: string | undefined): void {
  if (READING_METHODS.has(request.method) || !comesFromAnotherOrigin(request, publicUrl)) return;
  throw new HttpError(403, "A page of another site made this request. Use this server's own pages.");
}
