import type { Api } from "./api.ts";

/** Calls back before the answer to each request that may have changed something, for caches to be emptied. */
export function onWrite(api: Api, callback: () => void): void {
  api.addHook("onSend", ({ method }, { statusCode }, _payload, done) => {
    if (method !== "GET" && method !== "HEAD" && (statusCode < 400 || statusCode >= 500)) callback();
    done();
  });
}
