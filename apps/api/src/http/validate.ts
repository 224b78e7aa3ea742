import { formatIssue, parseInput, type ValidationIssue } from "@clanmelee/messages";
import type { FastifySchemaCompiler } from "fastify";
import type * as z from "zod";
import { HttpError } from "./problems.ts";

const invalid = (place: string[], issues: ValidationIssue[]): HttpError =>
  new HttpError(400, issues.map(({ path, message }) => formatIssue({ path: [...place, ...path], message })).join(" "));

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
