import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openLog } from "./log.ts";

function logged(...args: [object, string?]) {
  let line = "";
  openLog({ write: (text) => (line = text) }).error(...args);
  return { line, entry: JSON.parse(line) };
}

test("a token is hidden wherever a message quotes it, and the line stays JSON", async () => {
  const tokens = fc
    .uint8Array({ minLength: 32, maxLength: 32 })
    .map((bytes) => Buffer.from(bytes).toString("base64url"));
  const text = fc.string({ unit: "binary-ascii" });
  await fc.assert(
    fc.asyncProperty(tokens, text, text, async (token, before, after) => {
      expect(logged(new Error(before + token + after)).line).not.toContain(token);
    }),
  );
});

test("passwords, their hashes and an error's other fields are left out", () => {
  const cause = new Error("postgres://me:hunter2@db/melee refused $argon2id$v=19$m=19456,t=2,p=1$c2FsdA$aHVudGVy");
  const error = Object.assign(new Error("No", { cause }), { code: "E1", command: { args: ["hunter2"] } });
  const { line, entry } = logged(error);
  expect(line).not.toMatch(/hunter2|aHVudGVy/);
  expect(entry).toMatchObject({
    level: "error",
    err: { code: "E1", message: "No: postgres://me:[hidden]@db/melee refused [hidden]" },
  });
});

test("a job's id stays, though it is as long as a token", () => {
  const job = `checks_${crypto.randomUUID()}`;
  expect(logged({ job }, "A job failed.").entry.job).toBe(job);
});
