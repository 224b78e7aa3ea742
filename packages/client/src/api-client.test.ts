import { expect, test, vi } from "vitest";
import { ApiClient } from "./api-client.ts";

function clientWith(answer: () => Response) {
  const fetch = vi.fn(async (_request: Request) => answer());
  const describeFailure = ({ detail = "No reason" }) => detail;
  const api = new ApiClient({ baseUrl: "https://example.test", token: "secret", fetch, describeFailure });
  return { api, sent: () => fetch.mock.lastCall![0] };
}

test("parameters are escaped, and those without a value are left out", () => {
  const { api } = clientWith(() => new Response());
  const request = { path: { id: "a/b?" }, query: { studentId: "c&d", before: undefined } };
  expect(api.url("/api/courses/{id}/audit", request)).toBe(
    "https://example.test/api/courses/a%2Fb%3F/audit?studentId=c%26d",
  );
});

test("a body is sent as JSON, with the token", async () => {
  const { api, sent } = clientWith(() => Response.json({ id: "1" }));
  expect(await api.post("/api/courses", { body: { name: "Bots" } })).toEqual({ id: "1" });
  expect(Object.fromEntries(sent().headers)).toEqual({
    authorization: "Bearer secret",
    "content-type": "application/json",
  });
  expect(await sent().json()).toEqual({ name: "Bots" });
});

test("a form is sent as multipart data, and a download comes back as it is", async () => {
  const { api, sent } = clientWith(() => new Response("Ada,20"));
  const form = { file: new File(["Ada,"], "book.csv") };
  const filled = await api.download("post", "/api/tournaments/{id}/gradebook", { path: { id: "1" }, form });
  expect(await filled.text()).toBe("Ada,20");
  const file = (await sent().formData()).get("file") as File;
  expect([file.name, await file.text()]).toEqual(["book.csv", "Ada,"]);
});

test("a request and an answer may both be empty", async () => {
  const { api, sent } = clientWith(() => new Response(null, { status: 204 }));
  expect(await api.post("/api/logout")).toBeUndefined();
  expect(sent().headers.has("content-type")).toBe(false);
});

const problem = (detail: string, status: number) => () => Response.json({ detail }, { status });
const cutOff = () => new Response(new ReadableStream({ pull: (stream) => stream.error(new Error("terminated")) }));

test.for([
  ["a refusal", problem("body.settings.rounds: Too big.", 400), 400, "rounds: Too big.", false],
  ["an outage", problem("The disk is full.", 503), 503, "The disk is full.", true],
  ["a proxy's error page", () => new Response("<h1>Bad Gateway</h1>", { status: 502 }), 502, "No reason", true],
  ["another server's page", () => new Response("<h1>Welcome</h1>"), 200, "No reason", false],
  ["no answer", () => Promise.reject(new TypeError("fetch failed")) as never, 0, "No reason", true],
  ["an answer that is cut off", cutOff, 0, "No reason", true],
] as const)("%s is thrown as an ApiError", async ([, answer, status, message, isTemporary]) => {
  await expect(clientWith(answer).api.get("/api/courses")).rejects.toMatchObject({ status, message, isTemporary });
});
