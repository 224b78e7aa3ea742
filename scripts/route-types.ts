import { compile, type JSONSchema } from "json-schema-to-typescript";

type Content = Record<string, { schema: JSONSchema }>;

interface Parameter {
  in: string;
  name: string;
  required?: boolean;
  schema: JSONSchema;
}

interface Operation {
  summary?: string;
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { content?: Content }>;
}

export interface OpenApiDocument {
  paths: Record<string, Record<string, Operation>>;
}

type Property = [name: string, schema: JSONSchema, isRequired?: boolean];

const JSON_TYPE = "application/json";

const object = (properties: Property[]): JSONSchema => ({
  type: "object",
  properties: Object.fromEntries(properties.map(([name, schema]) => [name, schema])),
  required: properties.filter(([, , isRequired = true]) => isRequired).map(([name]) => name),
});

const allows = ({ type, anyOf = [] }: JSONSchema, wanted: "null" | "object"): boolean =>
  [type].flat().includes(wanted) || anyOf.some((option) => allows(option, wanted));

/** Pages take these from the address bar as text, and the server answers 404 or 400 to a wrong one. */
const PATH_PARAMETER: JSONSchema = { type: ["string", "number"] };

function requestOf({ parameters = [], requestBody }: Operation): JSONSchema {
  const { path, query } = Object.groupBy(parameters, (parameter) => parameter.in);
  const { [JSON_TYPE]: body, "multipart/form-data": form } = requestBody?.content ?? {};
  const parts: Property[] = [];
  if (path) parts.push(["path", object(path.map(({ name }) => [name, PATH_PARAMETER]))]);
  if (query) {
    const fields = query.map(({ name, schema, required = false }): Property => [name, schema, required]);
    parts.push(["query", object(fields), query.some(({ required }) => required)]);
  }
  // Fastify reads a missing body as null.
  if (body) parts.push(["body", body.schema, !allows(body.schema, "null")]);
  if (form) parts.push(["form", form.schema]);
  return parts.length > 0 ? object(parts) : { tsType: "Record<string, never>" };
}

/** For a stream of server-sent events, this is the data of one event. A download has no schema. */
function answerOf({ responses }: Operation): JSONSchema {
  const successes = Object.entries(responses).filter(([status]) => status.startsWith("2"));
  if (successes.length === 0) return { tsType: "unknown" };
  return {
    anyOf: successes.map(([status, { content }]) =>
      status === "204"
        ? { tsType: "void" }
        : ((content?.[JSON_TYPE] ?? content?.["text/event-stream"])?.schema ?? { tsType: "unknown" }),
    ),
  };
}

/** An object that lets further fields through would get an index signature, with which a misspelt field compiles. */
function withoutUnlistedFields(_key: string, value: JSONSchema | null): unknown {
  return value?.properties && allows(value, "object") ? { ...value, additionalProperties: false } : value;
}

/**
 * The source of the type `Routes`, which has each route's request and answer by method and path.
 * openapi-typescript and @hey-api/openapi-ts would do this too, but need the compiler API that TypeScript 7 lacks.
 */
export function routeTypes({ paths }: OpenApiDocument): Promise<string> {
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => {
      const route = object([
        ["request", requestOf(operation)],
        ["answer", answerOf(operation)],
      ]);
      return { method, property: [path, { ...route, description: operation.summary }] satisfies Property };
    }),
  );
  const methods = Map.groupBy(routes, ({ method }) => method);
  const schema = object(Array.from(methods, ([method, all]) => [method, object(all.map(({ property }) => property))]));
  return compile(JSON.parse(JSON.stringify(schema, withoutUnlistedFields)) as JSONSchema, "Routes", {
    bannerComment: "// Generated from the API's route schemas by `npm run build`.",
    formatTypes: { binary: "File" },
    ignoreMinAndMaxItems: true,
  });
}
