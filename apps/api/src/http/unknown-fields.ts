import * as z from "zod";
import type { Api } from "./api.ts";
import { requireValid } from "./validate.ts";

const NO_FIELDS = z.strictObject({}).nullish();

function strict(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodOptional) return strict(schema.unwrap() as z.ZodType).optional();
  if (schema instanceof z.ZodNullable) return strict(schema.unwrap() as z.ZodType).nullable();
  if (schema instanceof z.ZodObject) return schema.strict();
  throw new Error("A route's body and query must be objects, so that unknown fields can be refused.");
}

/** A misspelt field would otherwise be dropped in silence, and the request would do something else than was meant. */
export function refuseUnknownFields(api: Api): void {
  api.addHook("onRoute", ({ schema }) => {
    for (const part of ["body", "querystring"] as const) {
      if (schema?.[part]) schema[part] = strict(schema[part] as z.ZodType);
    }
  });

  api.addHook("preValidation", ({ routeOptions: { url, schema }, body, query }, _reply, done) => {
    // A page's address has parameters of its own.
    if (url?.startsWith("/api/")) {
      if (!schema?.body && typeof body === "object") requireValid(NO_FIELDS, body, ["body"]);
      if (!schema?.querystring) requireValid(NO_FIELDS, query, ["querystring"]);
    }
    done();
  });
}
