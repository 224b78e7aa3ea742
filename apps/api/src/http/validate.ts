import { formatIssue, formatPath, parseInput, type ValidationIssue } from "@clanmelee/messages";
import type { FastifySchemaCompiler } from "fastify";
import type * as z from "zod";
import { HttpError } from "./problems.ts";

function invalid(place: string[], issues: ValidationIssue[]): HttpError {
  const placed = issues.map(({ path, message }) => ({ path: [...place, ...path], message }));
  const errors = placed.map(({ path, message }) => ({ path: formatPath(path), detail: message }));
  return new HttpError(400, placed.map(formatIssue).join(" ")).with({ errors });
}

/** For what a route's own schema cannot judge. `place` is where in the request it was given. */
export function requireValid<Data>(schema: z.ZodType<Data>, given: unknown, place: string[]): Data {
  const { data, issues } = parseInput(schema, given);
  if (issues) throw invalid(place, issues);
  return data;
}

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (given) => {
    // Fastify gives null for a missing body.
    const { data, issues } = parseInput(schema, given ?? undefined);
    return issues ? { error: invalid([httpPart!], issues) } : { value: data };
  };
