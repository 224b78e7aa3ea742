import type { Routes } from "../generated/routes.ts";

export type Method = keyof Routes;

/** A path as the OpenAPI document spells it, such as `/api/tournaments/{id}`. */
export type Path<M extends Method> = keyof Routes[M] & string;

type Part<Route, Name extends string> = Route extends Record<Name, infer Type> ? Type : never;

/** What a route takes: its `path` parameters, its `query`, and a JSON `body` or a multipart `form`. */
export type RequestOf<M extends Method, P extends Path<M>> = Part<Routes[M][P], "request">;

export type AnswerOf<M extends Method, P extends Path<M>> = Part<Routes[M][P], "answer">;

/** The arguments after a path. The request may be left out if nothing in it is required. */
export type RequestArguments<Request> = {} extends Request ? [request?: Request] : [request: Request];
