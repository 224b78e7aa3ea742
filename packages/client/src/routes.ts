import type { Routes } from "../generated/routes.ts";

export type Method = keyof Routes;

/** A path as the OpenAPI document spells it, such as `/api/tournaments/{id}`. */
export type Path<M extends Method> = keyof Routes[M] & string;

type Part<Route, Name extends string> = Route extends Record<Name, infer Type> ? Type : never;

/** What a route takes: its `path` parameters, its `query`, and a JSON `body` or a multipart `form`. */
export type RequestOf<M extends Method, P extends Path<M>> = Part<Routes[M][P], "request">;

export type AnswerOf<M extends Method, P extends Path<M>> = Part<Routes[M][P], "answer">;

/** Turns each field of `Given` that `Allowed` lacks into `never`, at any depth. */
type NoUnknownFields<Given, Allowed> = unknown extends Allowed
  ? Given
  : Given extends Blob | readonly unknown[]
    ? Given
    : {
        [Key in keyof Given]: Key extends keyof NonNullable<Allowed>
          ? NoUnknownFields<Given[Key], NonNullable<Allowed>[Key]>
          : never;
      };

/**
 * TypeScript refuses an unknown field only in an object literal. This refuses it in a variable too, where an optional
 * field that the API has renamed would otherwise compile. Spare `path` parameters are harmless, since none is sent.
 */
type Exact<Given, Request> = Given & NoUnknownFields<Omit<Given, "path">, Request>;

/** The arguments after a path, where `Given` is the caller's request. It may be left out if nothing in it is required. */
export type RequestArguments<M extends Method, P extends Path<M>, Given> =
  {} extends RequestOf<M, P> ? [request?: Exact<Given, RequestOf<M, P>>] : [request: Exact<Given, RequestOf<M, P>>];
