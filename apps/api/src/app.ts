import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import { fastifySSE } from "@fastify/sse";
import type { Store } from "@clanmelee/store";
import { fastify, LogController, type FastifyBaseLogger } from "fastify";
import { serializerCompiler, type ZodTypeProvider } from "fastify-type-provider-zod";
import { AccessCache } from "./access/cache.ts";
import { enforceAccess } from "./access/enforce.ts";
import { administrationRoutes } from "./accounts/administration.ts";
import { GuessLimits } from "./accounts/guess-limits.ts";
import { resetRoutes } from "./accounts/reset.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { auditRoutes } from "./audit/routes.ts";
import { ChangeFeed } from "./changes/feed.ts";
import { changeRoutes } from "./changes/routes.ts";
import { joinRoutes } from "./courses/join.ts";
import { courseRoutes } from "./courses/routes.ts";
import { extensionRoutes } from "./deadlines/extension-routes.ts";
import { linkRoutes } from "./enrolments/link-routes.ts";
import { memberRoutes } from "./enrolments/routes.ts";
import { exportRoutes } from "./evaluations/export-routes.ts";
import { resultRoutes } from "./evaluations/result-routes.ts";
import { evaluationRoutes } from "./evaluations/routes.ts";
import { gameRoutes } from "./games/routes.ts";
import { gradeExportRoutes } from "./gradebook/routes.ts";
import { gradeRoutes } from "./grades/routes.ts";
import { workRoutes } from "./grades/work-routes.ts";
import { healthRoutes } from "./health.ts";
import { highScoreRoutes } from "./high-scores/routes.ts";
import type { Api } from "./http/api.ts";
import type { GameAssets } from "./http/game-assets.ts";
import { linksAt } from "./http/links.ts";
import { serveOpenApi } from "./http/openapi.ts";
import { sendProblem } from "./http/problems.ts";
import { logRequests } from "./http/request-log.ts";
import { SECURITY_HEADERS } from "./http/security-headers.ts";
import { refuseUnknownFields } from "./http/unknown-fields.ts";
import { validatorCompiler } from "./http/validate.ts";
import { kindRoutes } from "./kinds/routes.ts";
import { startScheduler } from "./kinds/scheduler.ts";
import { leaderboardRoutes } from "./leaderboard/routes.ts";
import { liveRoutes } from "./live/routes.ts";
import { servePages } from "./pages.ts";
import { publicLinkRoutes } from "./public-link/routes.ts";
import { invitationRoutes } from "./roster/invitations.ts";
import { rosterRoutes } from "./roster/routes.ts";
import { setupRoutes } from "./setup/routes.ts";
import { submissionRoutes } from "./submissions/routes.ts";
import { tournamentRoutes } from "./tournaments/routes.ts";

/** Long enough for the largest upload on a slow line. */
const REQUEST_TIMEOUT_MS = 5 * 60_000;
/** Proxies drop a stream that is silent for long. */
const KEEP_ALIVE_MS = 15_000;

interface ProxySettings {
  /** The origin that browsers see. */
  publicUrl?: string;
  /** The addresses and ranges whose `X-Forwarded-*` headers are believed. */
  trustProxy?: string[];
}

/** The whole API, not yet listening. */
export async function buildApi(
  store: Store,
  log: FastifyBaseLogger,
  assets: GameAssets,
  { publicUrl, trustProxy }: ProxySettings = {},
): Promise<Api> {
  const api = fastify({
    loggerInstance: log,
    // Fastify would log addresses, and some of those are secrets.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy,
    requestTimeout: REQUEST_TIMEOUT_MS,
    frameworkErrors: sendProblem,
  }).withTypeProvider<ZodTypeProvider>();
  api.setValidatorCompiler(validatorCompiler);
  // Answers are cut down to their schemas, so a handler may return a whole row.
  api.setSerializerCompiler(serializerCompiler);
  api.setErrorHandler(sendProblem);

  await api.register(helmet, SECURITY_HEADERS);
  await api.register(compress, { encodings: ["br", "gzip"], globalDecompression: false });
  await api.register(fastifySSE, { heartbeatInterval: KEEP_ALIVE_MS });
  await api.register(cookie, { parseOptions: { secure: publicUrl?.startsWith("https:") || "auto" } });
  await api.register(multipart);
  api.addHook("onRequest", async (_request, reply) => void reply.header("cache-control", "no-store"));
  logRequests(api);
  const [feed, accessCache] = [new ChangeFeed(store.db), new AccessCache()];
  feed.onChange((tables) => accessCache.noteChanges(tables));
  enforceAccess(api, store.db, accessCache, publicUrl);
  refuseUnknownFields(api);
  await serveOpenApi(api);

  const guesses = new GuessLimits(api, store.db);
  accountRoutes(api, store, guesses);
  joinRoutes(api, store, guesses);
  invitationRoutes(api, store, guesses);
  administrationRoutes(api, store, linksAt(publicUrl));
  memberRoutes(api, store, linksAt(publicUrl));
  rosterRoutes(api, store, linksAt(publicUrl));
  changeRoutes(api, store, feed);
  leaderboardRoutes(api, store, feed);
  for (const routes of [
    healthRoutes,
    gameRoutes,
    setupRoutes,
    resetRoutes,
    courseRoutes,
    gradeRoutes,
    gradeExportRoutes,
    workRoutes,
    tournamentRoutes,
    submissionRoutes,
    evaluationRoutes,
    resultRoutes,
    kindRoutes,
    publicLinkRoutes,
    linkRoutes,
    extensionRoutes,
    exportRoutes,
    auditRoutes,
    liveRoutes,
    highScoreRoutes,
  ]) {
    routes(api, store, assets);
  }
  startScheduler(api, store, assets);
  await servePages(api, assets.pagesFolder);
  return api;
}
