import swagger, { type SwaggerTransform } from "@fastify/swagger";
import { jsonSchemaTransform } from "fastify-type-provider-zod";
import type * as z from "zod";
import { SESSION_COOKIE } from "./tokens.ts";
import type { Api } from "./api.ts";
import { problem, PROBLEM_TYPE } from "./problems.ts";

declare module "fastify" {
  interface FastifySchema {
    /** Describes a multipart body. The handler streams it, so nothing is validated against this. */
    form?: z.ZodType;
  }
}

const anyProblem = { description: "A refusal or a failure", content: { [PROBLEM_TYPE]: { schema: problem } } };

const describeRoute: SwaggerTransform = (document) => {
  const { form, ...schema } = document.schema;
  const { who } = document.route.config!.access!;
  return jsonSchemaTransform({
    ...document,
    schema: {
      ...schema,
      ...(form && { body: form, consumes: ["multipart/form-data"] }),
      description: `Open to: ${who}.`,
      security: who === "anyone" || who === "link holders" ? [] : [{ bearer: [] }, { cookie: [] }],
      response: { ...(schema.response as object), default: anyProblem },
    },
  });
};

/** Describes the routes that are added after it. */
export async function serveOpenApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "ClanMelee", version: "1" },
      components: {
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer" },
          cookie: { type: "apiKey", in: "cookie", name: SESSION_COOKIE },
        },
      },
    },
    transform: describeRoute,
  });
  api.get("/api/openapi.json", { config: { access: { who: "anyone" } }, schema: { summary: "This document" } }, () =>
    api.swagger(),
  );
}
