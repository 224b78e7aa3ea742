import { posix } from "node:path";
import { MEGABYTE } from "@clanmelee/engine";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { asDownload } from "../http/download.ts";
import { byId } from "../http/fields.ts";
import { notFound } from "../http/problems.ts";
import { openWork } from "./work.ts";

const MAX_TEXT_BYTES = MEGABYTE;
const IMAGE_TYPES = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".svg", "image/svg+xml"],
]);
/** An SVG can hold scripts. None runs in an <img>, and this stops them should a browser open the file by itself. */
const NO_SCRIPTS_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const workFile = z.object({ path: z.string(), size: z.int(), kind: z.enum(["text", "image", "other"]) });

export type WorkFile = z.infer<typeof workFile>;

const imageTypeOf = (path: string): string | undefined => IMAGE_TYPES.get(posix.extname(path).toLowerCase());

function textOf(path: string, bytes: Uint8Array): string | undefined {
  if (imageTypeOf(path) || /\.pdf$/i.test(path) || bytes.length > MAX_TEXT_BYTES) return undefined;
  const text = legacyHookDecode(bytes);
  return text.includes("\0") ? undefined : text;
}

function kindOf(path: string, bytes: Uint8Array): WorkFile["kind"] {
  if (imageTypeOf(path)) return "image";
  return textOf(path, bytes) === undefined ? "other" : "text";
}

// For staff only, also because each call unpacks the upload in this process.
const config = { access: { who: "staff", of: "submission" } } as const;

export const workRoutes: Routes = (api, { db }, assets) => {
  api.get(
    "/api/submissions/:id/work",
    {
      config,
      schema: {
        summary: "The upload's files, with tests, diagrams and the git log",
        params: byId,
        response: { 200: z.array(workFile) },
      },
    },
    async ({ params }) =>
      Array.from(await openWork(db, assets, params.id), ([path, bytes]) => ({
        path,
        size: bytes.length,
        kind: kindOf(path, bytes),
      })),
  );

  api.get(
    "/api/submissions/:id/work/file",
    {
      config,
      schema: {
        summary: "One of those files. Text comes as UTF-8",
        params: byId,
        querystring: z.object({ path: z.string() }),
      },
    },
    async ({ params, query: { path } }, reply) => {
      const bytes = (await openWork(db, assets, params.id)).get(path);
      if (!bytes) throw notFound("file");
      const text = textOf(path, bytes);
      const type = text === undefined ? imageTypeOf(path) : "text/plain; charset=utf-8";
      return asDownload(reply, posix.basename(path), type)
        .header("content-security-policy", NO_SCRIPTS_POLICY)
        .send(text ?? bytes);
    },
  );
};
