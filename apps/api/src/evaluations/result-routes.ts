import type { FastifyRequest } from "fastify";
import * as z from "zod";
import type { Access } from "../http/access.ts";
import type { Routes } from "../http/api.ts";
import { byId, byToken } from "../http/fields.ts";
import { evaluation, roundInFull } from "./schemas.ts";
import { THE_PUBLIC, type Viewer } from "./viewer.ts";
import { viewEvaluation, viewRound } from "./views.ts";

interface RouteFamily {
  path: string;
  params: typeof byId;
  access: Access;
  viewerOf: (request: FastifyRequest) => Viewer;
}

export const ROUTE_FAMILIES: RouteFamily[] = [
  {
    path: "/api/evaluations/:id",
    params: byId,
    access: { who: "members", of: "evaluation" },
    viewerOf: (request) => request,
  },
  {
    path: "/api/public/:token/evaluations/:id",
    params: byToken.extend(byId.shape),
    access: { who: "link holders" },
    viewerOf: () => THE_PUBLIC,
  },
];

/** The routes that read an evaluation, for a course's members and again for the holders of a public link. */
export const resultRoutes: Routes = (api, { db }) => {
  for (const { path, params, access, viewerOf } of ROUTE_FAMILIES) {
    const config = { access };

    api.get(
      path,
      { config, schema: { summary: "An evaluation with its result so far", params, response: { 200: evaluation } } },
      (request) => viewEvaluation(db, request.params.id, viewerOf(request)),
    );

    api.get(
      `${path}/rounds/:round`,
      {
        config,
        schema: {
          summary: "A played round with its details",
          params: params.extend({ round: z.coerce.number().pipe(z.int32().min(1)) }),
          response: { 200: roundInFull },
        },
      },
      (request) => viewRound(db, request.params.id, request.params.round, viewerOf(request)),
    );
  }
};
