import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildApi } from "@clanmelee/api";
import { openStore } from "@clanmelee/store";
import { afterAll, expect, test } from "vitest";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { freshLocation, temporaryFolder } from "./index.ts";
import { log } from "./support/platform.ts";

const PAGE = "<!doctype html><title>The app</title>";
const SCRIPT = "console.log(1);";

const parts = new AsyncDisposableStack();
const store = parts.use(await openStore(parts.use(await freshLocation()), log));
const folder = parts.use(await temporaryFolder()).path;
const pagesFolder = join(folder, "dist");
await mkdir(join(pagesFolder, "assets"), { recursive: true });
const files = {
  "index.html": PAGE,
  "icon.svg": "<svg/>",
  "assets/app-1a2b.js": SCRIPT,
  "assets/app-1a2b.js.br": brotliCompressSync(SCRIPT),
  "../secret.txt": "SECRET",
};
for (const [path, content] of Object.entries(files)) await writeFile(join(pagesFolder, path), content);
const api = parts.use(await buildApi(store, log, { ...gameAssets, pagesFolder }));
const get = (url: string, headers = {}) => api.inject({ url, headers });
afterAll(() => parts.disposeAsync());

test.each([
  ["/", "*/*"],
  ["/setup?token=secret", "text/html"],
  ["/tournaments/1", "*/*"],
  ["/docs/rules.md", "text/html,*/*;q=0.8"],
])("%s is the app, under a strict policy", async (url, accept) => {
  const { body, headers } = await get(url, { accept });
  expect(body).toBe(PAGE);
  expect(headers).toMatchObject({ "cache-control": "public, max-age=0", "referrer-policy": "strict-origin" });
  expect(headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers["content-security-policy"]).not.toMatch(/unsafe|upgrade|https:/);
});

test("assets are cached for good, and sent compressed to those who can read that", async () => {
  expect((await get("/assets/app-1a2b.js")).body).toBe(SCRIPT);
  const { headers, rawPayload } = await get("/assets/app-1a2b.js", { "accept-encoding": "gzip, br" });
  expect(rawPayload).toEqual(files["assets/app-1a2b.js.br"]);
  expect(headers).toMatchObject({
    "content-encoding": "br",
    "content-type": expect.stringContaining("javascript"),
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await get("/icon.svg", { accept: "image/*,*/*" })).body).toBe("<svg/>");
});

test.each([
  ["/api/nothing", "text/html"],
  ["/assets/app-old.js", "text/html"],
  ["/assets/", "*/*"],
  ["/assets", "*/*"],
  ["/favicon.ico", "image/*,*/*"],
  ["/tournaments/1", "application/json"],
  ["/assets/..%2f..%2fsecret.txt", "*/*"],
  ["/assets/%00", "*/*"],
  [`/assets/${"a".repeat(10_000)}`, "*/*"],
])("wrong address %# is refused, and that is not cached", async (url, accept) => {
  const { statusCode, headers } = await get(url, { accept, "accept-encoding": "br" });
  expect([400, 403, 404]).toContain(statusCode);
  expect(headers).toMatchObject({
    "content-type": expect.stringContaining("problem+json"),
    "cache-control": "no-store",
  });
  expect(headers["content-encoding"]).toBeUndefined();
});

test("pages that are not built say so", async () => {
  await using bare = await buildApi(store, log, { ...gameAssets, pagesFolder: join(folder, "missing") });
  expect((await bare.inject("/")).json()).toMatchObject({
    status: 503,
    detail: expect.stringContaining("npm run build"),
  });
});
