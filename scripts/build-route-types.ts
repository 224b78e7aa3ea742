import { mkdir, writeFile } from "node:fs/promises";
import type { OpenApiDocument } from "./route-types.ts";
import { unlessCurrent } from "./unless-current.ts";

const FOLDER = "packages/client/generated";
const INPUTS = [
  "apps/api/src/**/*.ts",
  "{packages,games}/*/src/**/*.ts",
  "prisma/schema.prisma",
  "package-lock.json",
  "scripts/*route-types.ts",
];

/** No request is handled, so the API needs no store and no assets. Its timers fail without them, and log nothing. */
async function readOpenApiDocument(): Promise<OpenApiDocument> {
  const [{ buildApi }, { pino }] = await Promise.all([import("@clanmelee/api"), import("pino")]);
  await using api = await buildApi({} as never, pino({ enabled: false }), { pagesFolder: process.cwd() } as never);
  await api.ready();
  return api.swagger() as unknown as OpenApiDocument;
}

async function generate(): Promise<void> {
  const { routeTypes } = await import("./route-types.ts");
  await mkdir(FOLDER, { recursive: true });
  await writeFile(`${FOLDER}/routes.ts`, await routeTypes(await readOpenApiDocument()));
}

/** The types of the HTTP client. Only the type checker reads them, so no bundle waits for this. */
export const buildRouteTypes = (): Promise<void> => unlessCurrent(`${FOLDER}/.inputs`, INPUTS, generate);
