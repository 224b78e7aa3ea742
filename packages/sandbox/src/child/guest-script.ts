import { readFileSync } from "node:fs";
import { join } from "node:path";
import type ivm from "isolated-vm";

interface GuestScript {
  source: string;
  /** V8's compiled form of our own code. Nothing of a bot's is ever cached. */
  cachedData?: ivm.ExternalCopy<ArrayBuffer>;
}

const scripts = new Map<string, GuestScript>();

function exportsOf(bundle: string): string {
  const code = readFileSync(join(import.meta.dirname, bundle), "utf8");
  return `(function (module) {${code}\nreturn module.exports; })({})`;
}

/** A script whose value is the guest's `start`, bound to a game's driver. The build puts both beside this bundle. */
export function compileGuest(isolate: ivm.Isolate, driver: string): ivm.Script {
  let guest = scripts.get(driver);
  if (!guest) {
    // The script is strict, so that a bot cannot reach these functions through `caller` or a stack trace.
    const source = `"use strict"; ${exportsOf("guest.js")}.start.bind(undefined, ${exportsOf(`${driver}.driver.js`)}.default)`;
    scripts.set(driver, (guest = { source }));
  }
  const { source, cachedData } = guest;
  const script: ivm.Script & ivm.CachedDataResult = isolate.compileScriptSync(source, {
    filename: "sandbox.js",
    ...(cachedData ? { cachedData } : { produceCachedData: true }),
  });
  guest.cachedData ??= script.cachedData;
  return script;
}
