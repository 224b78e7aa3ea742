import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import staticFiles from "@fastify/static";
import type { Api } from "./http/api.ts";
import { noSuchRoute, HttpError } from "./http/problems.ts";

const INDEX = "index.html";
/** An asset's name holds the hash of its content. */
const CACHE_FOREVER = { maxAge: "1y", immutable: true };

function wantsPage(path: string, accept = "*/*"): boolean {
  return accept.includes("text/html") || (accept.includes("*/*") && extname(path) === "");
}

/** The web app finds its own way from the address, so every page is the same file. */
export async function servePages(api: Api, folder: string): Promise<void> {
  await api.register(staticFiles, {
    root: folder,
    serve: false,
    index: false,
    dotfiles: "ignore",
    preCompressed: true,
    suppressWarning: true,
  });
  api.setNotFoundHandler(() => {
    throw new HttpError(404, "There is no such file. Reload the page: the server may have been updated.");
  });

  api.get<{ Params: { "*": string } }>(
    "/*",
    { config: { access: { who: "anyone" } }, schema: { hide: true } },
    ({ params: { "*": path }, headers }, reply) => {
      const [section] = path.split("/");
      if (section === "api") throw noSuchRoute();
      if (section === "assets") return reply.sendFile(`/${path}`, CACHE_FOREVER);
      if (!wantsPage(path, headers.accept)) return reply.sendFile(`/${path}`);
      if (existsSync(join(folder, INDEX))) return reply.sendFile(INDEX);
      throw new HttpError(503, "The web pages have not been built. Run `npm run build` on the server, and reload.");
    },
  );
}
