import { formatFlaw, parseInput, type Flaw } from "@clanmelee/engine";
import type { FastifySchemaCompiler } from "fastify";
import type * as z from "zod";
import { Refusal } from "./problems.ts";

const invalid = (place: string[], flaws: Flaw[]): Refusal =>
  new Refusal(400, flaws.map(({ path, message }) => formatFlaw({ path: [...place, ...path], message })).join(" "));

/** For what a route's own schema cannot judge. `place` is where in the request it was given. */
export function requireValid<Data>(schema: z.ZodType<Data>, given: unknown, place: string[]): Data {
  const { data, flaws } = parseInput(schema, given);
  if (flaws) throw invalid(place, flaws);
  return data;
}

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (given) => {
    // Fastify gives null for a missing body.
    const { data, flaws } = parseInput(schema, given ?? undefined);
    return flaws ? { error: invalid([httpPart!], flaws) } : { value: data };
  };
