// `npm run typecheck` runs this test. It fails if one of the marked mistakes compiles, or if a correct call does not.
import { expectTypeOf } from "vitest";
import type { ApiClient } from "./api-client.ts";

declare const api: ApiClient;
declare const file: File;
const path = { id: "1" };

const tournament = await api.get("/api/tournaments/{id}", { path });
// @ts-expect-error: no such path
await api.get("/api/contests/{id}", { path });
// @ts-expect-error: not with this method
await api.put("/api/tournaments/{id}", { path });
// @ts-expect-error: the path's parameter is missing
await api.get("/api/tournaments/{id}");
// @ts-expect-error: the path's parameter has another name
await api.get("/api/tournaments/{id}", { path: { tournament: "1" } });

expectTypeOf(tournament.deadline).toEqualTypeOf<string | null>();
// @ts-expect-error: the answer has no such field
expectTypeOf(tournament.title);
const round = await api.get("/api/evaluations/{id}/rounds/{round}", { path: { ...path, round: 1 } });
// @ts-expect-error: nor has an answer whose schema lets further fields through
expectTypeOf(round.victor);

await api.patch("/api/tournaments/{id}", { path, body: { name: "Cup" } });
// @ts-expect-error: the body has no such field, although all of its fields are optional
await api.patch("/api/tournaments/{id}", { path, body: { name: "Cup", title: "Cup" } });
const changes = { name: "Cup", title: "Cup" };
// @ts-expect-error: nor may a variable bring it along
await api.patch("/api/tournaments/{id}", { path, body: changes });
const schedule = { days: [], time: "18:00", timeZone: "UTC" };
await api.patch("/api/tournaments/{id}", { path, body: { schedule, settings: { limits: { memoryMb: 64 } } } });
// @ts-expect-error: nor may an object within the body
await api.patch("/api/tournaments/{id}", { path, body: { schedule: { ...schedule, weeks: 2 } } });
// @ts-expect-error: the field has another type
await api.patch("/api/tournaments/{id}", { path, body: { name: 1 } });
// @ts-expect-error: a required field is missing
await api.post("/api/login", { body: { email: "ada@example.edu" } });
// @ts-expect-error: the route takes no body
await api.post("/api/logout", { body: {} });

await api.get("/api/tournaments/{id}/evaluations", { path, query: { limit: 1 } });
// @ts-expect-error: the query has no such parameter
await api.get("/api/tournaments/{id}/evaluations", { path, query: { limit: 1, skip: 1 } });

await api.post("/api/tournaments/{id}/submissions", { path, form: { file } });
// @ts-expect-error: the form has no such field
await api.post("/api/tournaments/{id}/submissions", { path, form: { upload: file } });

expectTypeOf(await api.get("/api/openapi.json")).toBeUnknown();

api.url("/api/evaluations/{id}/events", { path });
// @ts-expect-error: no such path
api.url("/api/evaluations/{id}/stream", { path });

await api.download("get", "/api/tournaments/{id}/grades.csv", { path });
// @ts-expect-error: no such path
await api.download("get", "/api/tournaments/{id}/marks.csv", { path });
